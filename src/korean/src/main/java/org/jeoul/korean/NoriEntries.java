package org.jeoul.korean;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.analysis.ko.POS;
import org.apache.lucene.analysis.ko.dict.TokenInfoDictionary;
import org.apache.lucene.util.Version;

/**
 * Reads the tags and parts of Nori's dictionary entries. Lucene 10 moved these methods to other classes, so they are
 * looked up by name, once.
 */
@SuppressWarnings("EnumOrdinal") // TAGS is built from the same enum, at run time
final class NoriEntries {
    static final TokenInfoDictionary DICTIONARY = TokenInfoDictionary.getInstance();

    private static final Tag[] TAGS =
            Arrays.stream(POS.Tag.values()).map(tag -> Tag.valueOf(tag.name())).toArray(Tag[]::new);
    private static final MethodHandle TAG;
    private static final MethodHandle READING;
    private static final MethodHandle PARTS;
    private static final MethodHandle PART_TAG;
    private static final MethodHandle PART_FORM;

    static {
        try {
            MethodHandles.Lookup lookup = MethodHandles.publicLookup();
            boolean lucene9 = Version.LATEST.major == 9;
            Class<?> api = Class.forName(
                    TokenInfoDictionary.class.getPackageName() + (lucene9 ? ".Dictionary" : ".KoMorphData"));
            Class<?> part = Class.forName(api.getName() + "$Morpheme");
            Object data = lucene9
                    ? DICTIONARY
                    : TokenInfoDictionary.class.getMethod("getMorphAttributes").invoke(DICTIONARY);
            TAG = lookup.unreflect(api.getMethod("getLeftPOS", int.class)).bindTo(data);
            READING = lookup.unreflect(api.getMethod("getReading", int.class)).bindTo(data);
            PARTS = lookup.unreflect(api.getMethod("getMorphemes", int.class, char[].class, int.class, int.class))
                    .bindTo(data)
                    .asType(MethodType.methodType(Object[].class, int.class, char[].class, int.class, int.class));
            PART_TAG = property(part, "posTag", POS.Tag.class, lucene9);
            PART_FORM = property(part, "surfaceForm", String.class, lucene9);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Korean analysis needs lucene-analysis-nori 9.12 or 10.x", e);
        }
    }

    private NoriEntries() {}

    private static MethodHandle property(Class<?> owner, String name, Class<?> type, boolean isField)
            throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.publicLookup();
        MethodHandle getter = isField ? lookup.findGetter(owner, name, type) : lookup.unreflect(owner.getMethod(name));
        return getter.asType(MethodType.methodType(type, Object.class));
    }

    /** The tag of the entry's first morpheme. */
    static Tag tag(int entry) {
        try {
            return TAGS[((POS.Tag) TAG.invokeExact(entry)).ordinal()];
        } catch (Throwable e) {
            throw unreadable(entry, e);
        }
    }

    static boolean hasParts(int entry, String word) {
        try {
            return (Object[]) PARTS.invokeExact(entry, word.toCharArray(), 0, word.length()) != null;
        } catch (Throwable e) {
            throw unreadable(entry, e);
        }
    }

    /** Adds the morphemes of the entry that covers {@code text[start, end)}: its parts if it has any, else itself. */
    static void expand(int entry, char[] text, int start, int end, List<Morpheme> morphemes) {
        try {
            Object[] parts = (Object[]) PARTS.invokeExact(entry, text, start, end - start);
            if (parts == null) {
                String reading = Chars.isHangul(text[start]) ? null : (String) READING.invokeExact(entry);
                String term = reading != null ? reading : new String(text, start, end - start);
                morphemes.add(new Morpheme(term, tag(entry), start, end));
                return;
            }
            int position = start;
            for (Object part : parts) {
                String form = withoutSenseNumber((String) PART_FORM.invokeExact(part));
                Tag tag = TAGS[((POS.Tag) PART_TAG.invokeExact(part)).ordinal()];
                // Contracted parts, such as 가 and 았 in 갔, share the last syllable.
                int from = Math.min(position, end - 1);
                position = Math.min(from + form.length(), end);
                if (!form.isEmpty()) {
                    if (from == start && !Inflection.isPossible(form, tag, text, start)) {
                        form = new String(text, from, position - from);
                    }
                    morphemes.add(new Morpheme(form, tag, from, position));
                }
            }
        } catch (Throwable e) {
            throw unreadable(entry, e);
        }
    }

    /** A few entries kept a number from the dictionary's sources, as in 정진7 for 정진해. */
    private static String withoutSenseNumber(String form) {
        for (int i = 0; i < form.length(); i++) {
            if (form.charAt(i) < 0x80) {
                return form.replaceAll("\\p{ASCII}", "");
            }
        }
        return form;
    }

    private static RuntimeException unreadable(int entry, Throwable cause) {
        if (cause instanceof Error error) {
            throw error;
        }
        return new IllegalStateException("cannot read entry " + entry + " of Nori's dictionary", cause);
    }
}
