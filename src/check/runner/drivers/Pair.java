package snltui;

import java.util.AbstractMap;

/** The pair that LeetCode provides. A student's own class called Pair takes its place. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
