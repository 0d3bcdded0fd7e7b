import { storeContract } from "../../test/store-contract.ts";
import { memoryStore } from "./memory.ts";

storeContract("memory", () => {
  // Servers in one process can share it, and then hand over as they would on Redis.
  const store = { ...memoryStore(), shared: true };
  return () => store;
});
