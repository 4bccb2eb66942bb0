import { stopEditor } from './sharedWindow';

after(stopEditor);
