/** The attributes that may come from a wiki's `data-*` or from a link. Strangers write those, so the list is closed. */
export const ATTRIBUTES = [
  'ruleset',
  'rules-url',
  'options',
  'storage-key',
  'target',
  'panel',
  'count',
  'editable',
  'tier',
  'name',
  'example',
  'chart',
];
