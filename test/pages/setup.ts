import { stage } from './stage';

before(() => stage.start());
beforeEach(() => stage.reset());
afterEach(async function () {
  const { state, title } = this.currentTest;
  if (state === 'failed') await stage.screenshot(`failed ${title.replace(/\W+/g, ' ')}`);
});
after(() => stage.browser?.close());
