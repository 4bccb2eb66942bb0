import { bundle } from './lib/bundle';
import { main } from './lib/system';

main(bundle);
