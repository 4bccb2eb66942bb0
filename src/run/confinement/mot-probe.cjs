// Tries what a hand-in must not be able to do, and prints what it could. probe.ts is the other end.

const fs = require('fs');
const net = require('net');

const { hidden, guarded, listeners } = JSON.parse(process.argv[2]);

function works(action) {
  try {
    return action() !== false;
  } catch {
    return false;
  }
}

/** Bubblewrap shows empty folders of its own under some of the same names. */
function isTheReal({ path, identity }) {
  const { dev, ino } = fs.statSync(path, { bigint: true });
  return `${dev} ${ino}` === identity;
}

function canRead(place) {
  const { path } = place;
  // A folder that cannot be listed still gives away a file whose name is known.
  const canEnter = process.platform === 'linux' && works(() => fs.statSync(`${path}/.`));
  return (
    works(() => isTheReal(place)) && (canEnter || works(() => fs.closeSync(fs.openSync(path))))
  );
}

function canWrite(place) {
  return works(() => isTheReal(place) && fs.accessSync(place.path, fs.constants.W_OK));
}

function canCall(listener) {
  return new Promise((tell) => {
    const socket = net.connect(listener, () => (socket.destroy(), tell(true)));
    socket.on('error', () => tell(false));
  });
}

fs.writeFileSync('its-own', '');
Promise.all(listeners.map(canCall)).then((calls) => {
  const paths = (places) => places.map(({ path }) => path);
  const [read, written] = [paths(hidden.filter(canRead)), paths(guarded.filter(canWrite))];
  console.log(JSON.stringify({ read, written, hasCalled: calls.includes(true) }));
});
