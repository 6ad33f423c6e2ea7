package org.jeoul.korean.dictionary;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.analysis.ko.POS;
import org.apache.lucene.analysis.ko.dict.TokenInfoDictionary;
import org.apache.lucene.util.Version;
import org.jspecify.annotations.Nullable;

/**
 * Reads the tags and parts of Nori's dictionary entries. Lucene 10 moved these methods to other classes, so they are
 * looked up by name, once.
 */
@SuppressWarnings("EnumOrdinal") // TAGS is built from the same enum, at run time
final class NoriEntries {
    static final TokenInfoDictionary DICTIONARY = TokenInfoDictionary.getInstance();

    private static final Tag[] TAGS =
            Arrays.stream(POS.Tag.values()).map(tag -> Tag.ofNori(tag.name())).toArray(Tag[]::new);
    private static final MethodHandle TAG;
    private static final MethodHandle LAST_TAG;
    private static final MethodHandle TYPE;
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
            LAST_TAG = lookup.unreflect(api.getMethod("getRightPOS", int.class)).bindTo(data);
            TYPE = lookup.unreflect(api.getMethod("getPOSType", int.class)).bindTo(data);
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

    static Tag lastTag(int entry) {
        try {
            return TAGS[((POS.Tag) LAST_TAG.invokeExact(entry)).ordinal()];
        } catch (Throwable e) {
            throw unreadable(entry, e);
        }
    }

    static boolean isPlain(int entry) {
        try {
            return (POS.Type) TYPE.invokeExact(entry) == POS.Type.MORPHEME;
        } catch (Throwable e) {
            throw unreadable(entry, e);
        }
    }

    static @Nullable String reading(int entry) {
        try {
            return (String) READING.invokeExact(entry);
        } catch (Throwable e) {
            throw unreadable(entry, e);
        }
    }

    /** The entry itself, or its parts, with offsets from its start. */
    static List<Morpheme> morphemes(int entry, char[] text, int start, int end) {
        int length = end - start;
        try {
            Object[] parts = (Object[]) PARTS.invokeExact(entry, text, start, length);
            List<Morpheme> morphemes = new ArrayList<>();
            for (int i = 0, position = 0; parts != null && i < parts.length; i++) {
                String form = withoutSenseNumber((String) PART_FORM.invokeExact(parts[i]));
                Tag tag = TAGS[((POS.Tag) PART_TAG.invokeExact(parts[i])).ordinal()];
                // Contracted parts, such as 가 and 았 in 갔, share the last syllable.
                int from = Math.min(position, length - 1);
                position = Math.min(from + form.length(), length);
                if (!form.isEmpty()) {
                    morphemes.add(new Morpheme(form, tag, from, position));
                }
            }
            return morphemes.isEmpty()
                    ? List.of(new Morpheme(new String(text, start, length), tag(entry), 0, length))
                    : List.copyOf(morphemes);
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
