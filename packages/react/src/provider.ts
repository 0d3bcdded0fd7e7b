"use client";

import { SurfaceError } from "@surfacekit/client";
import {
  createContext,
  createElement,
  useContext,
  useEffect,
  useInsertionEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from "react";
import { SurfaceStore, type SurfaceSettings } from "./store.ts";

export interface SurfaceProviderProps extends SurfaceSettings {
  children?: ReactNode;
}

const StoreContext = createContext<SurfaceStore | undefined>(undefined);

/**
 * Makes the page a surface, whose tools are those of the `useSurfaceTool` calls below it. A change
 * of `url`, `id` or `credentials` starts a new surface. Rendering on a server sends nothing.
 */
export function SurfaceProvider({ children, ...settings }: SurfaceProviderProps): ReactElement {
  const [store] = useState(() => new SurfaceStore(settings));
  // Before any child's effect, which may start a run.
  useInsertionEffect(() => store.configure(settings));
  useEffect(() => store.mount(), [store]);
  return createElement(StoreContext.Provider, { value: store }, children);
}

export function useStore(hook: string): SurfaceStore {
  const store = useContext(StoreContext);
  if (store) return store;
  throw new SurfaceError("invalid_options", `${hook} needs a <SurfaceProvider> above it.`);
}
