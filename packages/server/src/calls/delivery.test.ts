import { deliveryContract } from "../../test/delivery-contract.ts";
import { memoryStore } from "../index.ts";

deliveryContract("the memory store", memoryStore);
