package org.jeoul.korean.dictionary;

import static org.jeoul.korean.dictionary.NoriEntries.DICTIONARY;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLongArray;
import org.apache.lucene.analysis.ko.dict.TokenInfoFST;
import org.apache.lucene.util.IntsRef;
import org.apache.lucene.util.fst.FST;
import org.jspecify.annotations.Nullable;

/**
 * Looks strings up in Nori's dictionary. A step through its automaton takes several reads of memory, so the answers for
 * short strings are kept, in tables of a fixed size.
 */
public final class Dictionary {
    /** So many characters make a long, which is the key. */
    private static final int LONGEST_KEPT = 4;

    private static final int TABLE_BITS = 17;
    private static final @Nullable Entries[] FOUND = new Entries[1 << TABLE_BITS];
    private static final AtomicLongArray ABSENT = new AtomicLongArray(1 << TABLE_BITS);

    private Dictionary() {}

    /** The entries of {@code text[start, end)}, or null if no word starts so. */
    static @Nullable Entries find(char[] text, int start, int end) {
        if (end - start > LONGEST_KEPT) {
            return walk(text, start, end, 0);
        }
        long key = key(text, start, end);
        int slot = slot(key);
        if (end - start > 1 && ABSENT.getOpaque(slot) == key) {
            return null;
        }
        Entries entries = FOUND[slot];
        if (entries == null || entries.key != key) {
            entries = walk(text, start, end, key);
            if (entries == null) {
                ABSENT.setOpaque(slot, key);
            } else {
                FOUND[slot] = entries;
            }
        }
        return entries;
    }

    private static long key(char[] text, int start, int end) {
        long key = 0;
        for (int i = start; i < end; i++) {
            key = (key << 16) | text[i];
        }
        return key;
    }

    private static int slot(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - TABLE_BITS));
    }

    private static @Nullable Entries walk(char[] text, int start, int end, long key) {
        TokenInfoFST fst = DICTIONARY.getFST();
        FST.BytesReader reader = fst.getBytesReader();
        FST.Arc<Long> arc = fst.getFirstArc(new FST.Arc<>());
        int output = 0;
        try {
            for (int i = start; i < end; i++) {
                if (fst.findTargetArc(text[i], arc, arc, i == start, reader) == null) {
                    return null;
                }
                output += arc.output().intValue();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e); // the dictionary is in memory
        }
        IntsRef ids = new IntsRef();
        if (arc.isFinal()) {
            DICTIONARY.lookupWordIds(output + arc.nextFinalOutput().intValue(), ids);
        }
        return new Entries(key, FST.targetHasArcs(arc), ids);
    }

    static @Nullable Entries find(String word) {
        return word.isEmpty() ? null : find(word.toCharArray(), 0, word.length());
    }

    public static boolean contains(String word) {
        Entries entries = find(word);
        return entries != null && entries.size() > 0;
    }

    /** The tags that the word can have as it stands. An inflected form, such as the 간 of 가다, has none. */
    public static Set<Tag> tags(String word) {
        Set<Tag> tags = EnumSet.noneOf(Tag.class);
        Entries entries = find(word);
        for (int i = 0; entries != null && i < entries.size(); i++) {
            if (entries.isNominal(i) || entries.isPlain(i)) {
                tags.add(entries.tag(i));
            }
        }
        return tags;
    }

    public static boolean isNoun(String word) {
        Set<Tag> tags = tags(word);
        return tags.contains(Tag.NNG) || tags.contains(Tag.NNP);
    }

    public static boolean isPredicate(String stem) {
        Set<Tag> tags = tags(stem);
        return tags.contains(Tag.VV) || tags.contains(Tag.VA);
    }

    /** The morphemes of a common noun that stands at {@code start}; none if the dictionary lacks it. */
    public static List<Morpheme> noun(String noun, int start) {
        List<Morpheme> parts = new ArrayList<>();
        Entries entries = find(noun);
        for (int i = 0; entries != null && i < entries.size() && parts.isEmpty(); i++) {
            if (entries.tag(i) == Tag.NNG && entries.isNominal(i)) {
                entries.expand(i, noun.toCharArray(), 0, noun.length(), parts);
            }
        }
        parts.replaceAll(part -> new Morpheme(part.term(), part.tag(), start + part.start(), start + part.end()));
        return parts;
    }

    /** Hashes a sample of costs, and of the places of entries, which shift when any word before them comes or goes. */
    public static int fingerprint() {
        int hash = 0;
        for (int first = '가'; first <= '힣'; first += 28) {
            Entries entries = find(Character.toString(first));
            for (int i = 0; entries != null && i < entries.size(); i++) {
                hash = 31 * (31 * hash + entries.address(i)) + entries.cost(i);
                hash = 31 * hash + NoriModel.connection(entries.rightId(i), entries.leftId(0));
            }
        }
        return hash;
    }
}
