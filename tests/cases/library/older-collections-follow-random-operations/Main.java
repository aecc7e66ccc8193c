// Seeded random operations on Vector, Stack, Hashtable, the weak, identity and enum maps, EnumSet, BitSet, StringTokenizer,
// UUID and Base64 give the JDK's results, iteration orders and exception messages. -Dtrace=true prints each step.
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;

public class Main {
    enum Day { MON, TUE, WED { }, THU, FRI, SAT, SUN }

    static final Random random = new Random(5);
    /** They stay reachable, so that a weak map keeps them. */
    static final List<String> KEYS = random.ints(60).mapToObj(n -> Integer.toString(n, 36)).toList();
    static long digest;

    static void note(Callable<?> operation) {
        String outcome;
        try {
            outcome = String.valueOf(operation.call());
        } catch (NullPointerException e) {
            outcome = "NullPointerException";
        } catch (Exception e) {
            outcome = e.toString();
        }
        if (Boolean.getBoolean("trace")) System.out.println(outcome);
        digest = digest * 31 + outcome.hashCode();
    }

    /** Takes many steps on each of several fresh subjects. */
    static <T> void follow(String label, Supplier<T> fresh, Function<T, Object> step, Function<T, Object> show) {
        for (int round = 0; round < 20; round++) {
            T subject = fresh.get();
            for (int i = 0; i < 120; i++) {
                note(() -> step.apply(subject));
                note(() -> show.apply(subject));
            }
        }
        System.out.println(label + " " + Long.toHexString(digest));
        digest = 0;
    }

    static Object thin(Iterator<?> cursor) {
        while (cursor.hasNext()) {
            cursor.next();
            if (random.nextInt(12) == 0) cursor.remove();
        }
        if (random.nextBoolean()) return cursor.next();
        return null;
    }

    static Object step(Stack<Integer> stack) {
        int index = random.nextInt(stack.size() + 3) - 1;
        Integer value = random.nextInt(12);
        switch (random.nextInt(26)) {
            case 0, 1: return stack.push(value);
            case 2: return stack.pop();
            case 3: return stack.peek() + " " + stack.search(value);
            case 4: return stack.get(index);
            case 5: return stack.elementAt(index);
            case 6: return stack.set(index, value);
            case 7: stack.setElementAt(value, index); return null;
            case 8: stack.insertElementAt(value, index); return null;
            case 9: stack.removeElementAt(index); return null;
            case 10: return stack.remove(index);
            case 11: return stack.removeElement(value);
            case 12: return stack.addAll(index, List.of(value, 3, 4));
            case 13: return stack.firstElement() + " " + stack.lastElement();
            case 14: return stack.indexOf(value, index) + " " + stack.lastIndexOf(value, index);
            case 15: stack.setSize(index); return null;
            case 16: stack.trimToSize(); return null;
            case 17: stack.ensureCapacity(3 * value); return null;
            case 18: return stack.removeAll(Arrays.asList(value, null));
            case 19: return thin(stack.listIterator(index));
            case 20: return stack.subList(index, index + value % 3).remove(value);
            case 21: return Collections.list(stack.elements()) + " " + ((Vector<?>) stack.clone()).capacity();
            case 22: stack.sort(Comparator.nullsLast(Comparator.reverseOrder())); return stack.hashCode();
            case 23: for (Integer element : stack) if (value.equals(element)) stack.add(0); return null;
            case 24: return new Vector<>(value - 1, index).elements().nextElement();
            default: return stack.addAll(List.of(value, 1, 2));
        }
    }

    static <K> Object step(Map<K, Integer> map, List<K> keys) {
        K key = keys.get(random.nextInt(keys.size()));
        Integer value = random.nextInt(20) == 0 ? null : Integer.valueOf(random.nextInt(9));
        switch (random.nextInt(20)) {
            case 0: return map.remove(key);
            case 1: return map.get(key) + " " + map.containsKey(key) + map.getOrDefault(key, -1) + map.containsValue(value);
            case 2: return map.putIfAbsent(key, value);
            case 3: return map.merge(key, 1, (a, b) -> value);
            case 4: return map.compute(key, (k, old) -> value);
            case 5: return map.computeIfAbsent(key, k -> value);
            case 6: return map.replace(key, value);
            case 7: return map.remove(key, value);
            case 8: return map.keySet().remove(key);
            case 9: return map.entrySet().contains(new AbstractMap.SimpleEntry<>(key, value));
            case 10: return map instanceof IdentityHashMap ? map.equals(((IdentityHashMap<?, ?>) map).clone()) : thin(map.values().iterator());
            case 11: map.replaceAll((k, old) -> old == null ? 0 : old / 2); return map.equals(new HashMap<>(map));
            case 12: for (Map.Entry<K, Integer> entry : map.entrySet()) if (entry.getKey() == key) entry.setValue(value); return null;
            default: return map.put(key, value);
        }
    }

    static Object orders(Map<?, ?> map) {
        List<Object> visited = new ArrayList<>();
        map.forEach((key, value) -> visited.add(key));
        return map + " " + visited;
    }

    static Object step(EnumSet<Day> set) {
        Day day = Day.values()[random.nextInt(7)];
        Day other = Day.values()[random.nextInt(7)];
        switch (random.nextInt(9)) {
            case 0: return set.remove(day) + " " + set.contains(other) + set.contains("MON") + set.remove(null);
            case 1: return set.addAll(EnumSet.range(day, other));
            case 2: return set.retainAll(EnumSet.complementOf(EnumSet.of(day, other)));
            case 3: return EnumSet.copyOf(new ArrayList<>(set)).equals(set.clone());
            case 4: return thin(set.iterator());
            case 5: for (Day member : set) set.remove(member == day ? other : null); return null;
            case 6: return set.containsAll(EnumSet.allOf(Day.class));
            case 7: return foreign(set);
            default: return set.add(day);
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    static Object foreign(Set set) {
        return set.add(Thread.State.NEW);
    }

    static Object step(BitSet bits) {
        int from = random.nextInt(300) - 8;
        int to = from + random.nextInt(150) - 8;
        BitSet other = BitSet.valueOf(random.longs(random.nextInt(5)).toArray());
        switch (random.nextInt(16)) {
            case 0: bits.set(from); return null;
            case 1: bits.clear(from); return null;
            case 2: bits.flip(from); return bits.get(to);
            case 3: bits.set(from, to, to % 2 == 0); return null;
            case 4: bits.flip(from, to); return null;
            case 5: return bits.get(from, to) + " " + bits.get(from, to).size();
            case 6: return bits.nextSetBit(from) + " " + bits.nextClearBit(from);
            case 7: return bits.previousSetBit(from) + " " + bits.previousClearBit(from);
            case 8: bits.and(other); return null;
            case 9: bits.or(other); return null;
            case 10: bits.xor(other); return null;
            case 11: bits.andNot(other); return bits.intersects(other);
            case 12: return BitSet.valueOf(bits.toByteArray()).equals(bits) + Arrays.toString(bits.toByteArray());
            case 13: return ((BitSet) bits.clone()).size();
            case 14: return bits.stream().summaryStatistics();
            default: bits.clear(from, 3 * to); return bits.isEmpty();
        }
    }

    static String text(String alphabet, int longest) {
        int[] letters = alphabet.codePoints().toArray();
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(longest); i > 0; i--) text.appendCodePoint(letters[random.nextInt(letters.length)]);
        return text.toString();
    }

    static Object step(StringTokenizer tokens) {
        return random.nextInt(5) == 0 ? tokens.nextToken(text("a, \uD83D\uDE00", 4)) : tokens.nextToken();
    }

    static Object uuid() {
        UUID id = new UUID(random.nextLong(), random.nextLong());
        switch (random.nextInt(3)) {
            case 0: return id + " " + id.version() + id.variant() + id.hashCode() + id.compareTo(new UUID(0, 0));
            case 1: return id.timestamp() + " " + id.clockSequence() + " " + id.node() + UUID.fromString(id.toString()).equals(id);
            default: return UUID.fromString(String.join("-", text("09aF", 12), text("1c-", 7), "12345", text("1cG", 3), "f"));
        }
    }

    static Object base64() {
        byte[] bytes = new byte[random.nextInt(130)];
        random.nextBytes(bytes);
        Base64.Encoder[] encoders = {Base64.getEncoder(), Base64.getUrlEncoder(), Base64.getMimeEncoder()};
        Base64.Decoder[] decoders = {Base64.getDecoder(), Base64.getUrlDecoder(), Base64.getMimeDecoder()};
        int kind = random.nextInt(3);
        switch (random.nextInt(6)) {
            case 0: return Arrays.equals(bytes, decoders[kind].decode(encoders[kind].encode(bytes)));
            case 1: return encoders[kind].withoutPadding().encodeToString(bytes);
            case 2: return Base64.getMimeEncoder(random.nextInt(20) - 2, text("|;a", 3).getBytes()).encodeToString(bytes);
            default: return Arrays.toString(decoders[kind].decode(text("ABCxyz0189ABCxyz0189+_= ==\u00e9", 10)));
        }
    }

    public static void main(String[] args) throws Exception {
        follow("Stack", Stack<Integer>::new, Main::step, stack -> stack + " " + stack.capacity());
        follow("Hashtable", () -> new Hashtable<String, Integer>(random.nextInt(14)), map -> step(map, KEYS),
                map -> orders(map) + " " + Collections.list(map.keys()) + map.clone() + new Hashtable<>(map) + map.hashCode());
        follow("WeakHashMap", () -> new WeakHashMap<String, Integer>(random.nextInt(20)), map -> step(map, KEYS),
                map -> orders(map) + " " + new WeakHashMap<>(map) + map.hashCode());
        List<String> twins = List.of("a", new String("a"), "b", new String("b"), new String("b"));
        follow("IdentityHashMap", IdentityHashMap<String, Integer>::new, map -> step(map, twins),
                map -> map.entrySet().stream().map(String::valueOf).sorted().toList());
        follow("EnumMap", () -> new EnumMap<Day, Integer>(Day.class), map -> step(map, List.of(Day.values())),
                map -> orders(map) + " " + map.clone().size() + new EnumMap<>(new TreeMap<>(map)));
        follow("EnumSet", () -> EnumSet.noneOf(Day.class), Main::step, set -> set + " " + set.size());
        follow("BitSet", () -> random.nextBoolean() ? new BitSet() : new BitSet(random.nextInt(400)), Main::step,
                bits -> bits.hashCode() + " " + bits.length() + " " + bits.size() + " " + bits.cardinality());
        follow("StringTokenizer", () -> new StringTokenizer(text("abc, \t\uD83D\uDE00", 400), ", ", random.nextBoolean()),
                Main::step, tokens -> tokens.countTokens() + " " + tokens.hasMoreTokens());
        follow("UUID and Base64", Object::new, none -> uuid(), none -> base64());

        UUID fresh = UUID.randomUUID();
        System.out.println(fresh.version() + " " + fresh.variant() + " " + fresh.equals(UUID.randomUUID()));
        Map<Object, String> weak = new WeakHashMap<>();
        weak.put(fresh, "kept");
        weak.put(null, "kept too");
        for (int i = 0; i < 100; i++) weak.put(new Object(), "lost");
        while (weak.size() > 2) {
            System.gc();
            Thread.sleep(5);
        }
        System.out.println(new TreeSet<>(weak.values()) + " " + weak.get(fresh));
        Hashtable<Object, Object> settings = new Properties();
        settings.put("b", "1");
        settings.put("a", "2");
        System.out.println(settings.clone() + " " + Collections.list(settings.elements()) + " " + settings.contains("2"));
    }
}
