/** seedrandom's index loads seven generators and node:crypto. This one file is all that we use. */
declare module "seedrandom/lib/alea.js" {
  type State = import("seedrandom").State.Alea;
  export default function alea(seed: string, options: { state: State | true }): { (): number; state(): State };
}
