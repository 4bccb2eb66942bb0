import { stopEditor } from './sharedWindow';

// The editor inherits this, and hands it to the student-style programs that it checks.
process.env.TEST_SEED = '21';

after(stopEditor);
