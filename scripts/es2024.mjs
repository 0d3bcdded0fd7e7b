// The functions of ES2024 that Node 20 lacks. prepare.mjs puts these in their place, so that the
// root package runs there and changes no global.

export function Promise_withResolvers() {
  const resolvers = {};
  resolvers.promise = new Promise((resolve, reject) => {
    resolvers.resolve = resolve;
    resolvers.reject = reject;
  });
  return resolvers;
}

export function Map_groupBy(items, keyOf) {
  const groups = new Map();
  let index = 0;
  for (const item of items) {
    const key = keyOf(item, index++);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function Object_groupBy(items, keyOf) {
  return Object.setPrototypeOf(Object.fromEntries(Map_groupBy(items, keyOf)), null);
}
