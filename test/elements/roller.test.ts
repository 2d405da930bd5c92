import { expect } from 'chai';
import { scriptedDice } from '../../components/core/dice/scripted.ts';
import '../../components/roller/define.ts';
import { expectAccessible, heard, mount, part, press, words } from './helpers.ts';

describe('<risus-roller>', () => {
  it('shows the faces, total and verdict of one press, and reports the same roll', async () => {
    const roller = await mount('<risus-roller target="14">Viking (4)</risus-roller>');
    roller.dice = scriptedDice([[6, 5, 2, 1]]);
    const rolls = heard(document.body);
    await press(roller);
    expect(rolls).to.deep.equal([{ faces: [6, 5, 2, 1], total: 14 }]);
    expect(part(roller, 'dice').ariaLabel).to.equal('6, 5, 2, 1');
    expect(words(part(roller, 'total'))).to.equal('14');
    expect(words(part(roller, 'verdict'))).to.equal('succeeds against 14');
    await expectAccessible(roller);
  });
});
