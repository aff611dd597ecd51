import { useEffect, useState } from "preact/hooks";
import { SignIn } from "./accounts/SignIn";
import { ImportReport } from "./files/ImportReport";
import { SlowTransfer } from "./files/SlowTransfer";
import { PinsAtStake } from "./game/PinsAtStake";
import { Library } from "./library/Library";
import { Pair } from "./library/Pair";
import { Play } from "./play/Play";
import { Overhead } from "./ui/Dialog";

export function App() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return (
    <>
      {screenAt(hash)}
      <ImportReport />
      <SlowTransfer />
      <PinsAtStake />
      <Overhead />
    </>
  );
}

function screenAt(hash: string) {
  const invitation = /^#\/join\/(\w*)/.exec(hash)?.[1];
  if (invitation !== undefined) return <SignIn key={invitation} code={invitation} />;
  const code = /^#\/pair\/(\w*)/.exec(hash)?.[1];
  if (code !== undefined) return <Pair key={code} code={code} />;
  const saveId = /^#\/play\/(\w+)/.exec(hash)?.[1];
  return saveId ? <Play key={saveId} saveId={saveId} /> : <Library />;
}
