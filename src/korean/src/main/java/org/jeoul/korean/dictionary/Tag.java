package org.jeoul.korean.dictionary;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** Nori's parts of speech. Lucene 9 has only {@code E} and {@code J} where Lucene 10 has their members. */
@SuppressWarnings("EnumOrdinal") // the families are ranges of this enum
public enum Tag {
    E,
    EP,
    EF,
    EC,
    ETN,
    ETM,
    J,
    JKS,
    JKC,
    JKG,
    JKO,
    JKB,
    JKV,
    JKQ,
    JX,
    JC,
    IC,
    MAG,
    MAJ,
    MM,
    NNG,
    NNP,
    NNB,
    NNBC,
    NP,
    NR,
    SF,
    SH,
    SL,
    SN,
    SP,
    SSC,
    SSO,
    SC,
    SY,
    SE,
    VA,
    VCN,
    VCP,
    VV,
    VX,
    XPN,
    XR,
    XSA,
    XSN,
    XSV,
    UNKNOWN,
    UNA,
    NA,
    VSV;

    private static final Tag[] ALL = values();
    private static final Set<Tag> ENDINGS = EnumSet.range(E, ETM);
    private static final Set<Tag> PARTICLES = EnumSet.range(J, JC);

    public static Tag of(int ordinal) {
        return ALL[ordinal];
    }

    /** A tag that a later Nori adds counts as an unknown word, which is kept. */
    static Tag ofNori(String name) {
        return Arrays.stream(ALL)
                .filter(tag -> tag.name().equals(name))
                .findFirst()
                .orElse(UNKNOWN);
    }

    /** The tags that a name in a list of stop tags stands for. */
    public static Set<Tag> named(String name) {
        Tag tag = Arrays.stream(ALL)
                .filter(candidate -> candidate.name().equals(name.toUpperCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "unknown part-of-speech tag '" + name + "'; the tags are " + Arrays.toString(ALL)));
        if (tag == E || tag == J) {
            return tag == E ? ENDINGS : PARTICLES;
        }
        // Lucene 10 never gives a family's own tag, and Lucene 9 gives no other.
        return EnumSet.of(tag, tag.family());
    }

    /** This tag as Lucene 9 names it. */
    public Tag family() {
        return isEnding() ? E : isParticle() ? J : this;
    }

    public boolean isEnding() {
        return ordinal() <= ETM.ordinal();
    }

    public boolean isParticle() {
        return ordinal() >= J.ordinal() && ordinal() <= JC.ordinal();
    }

    /** Whether this is pure grammar: a particle, an ending, the copula, or the 하 of 공부하다. */
    public boolean isGrammar() {
        return isEnding() || isParticle() || this == VCP || makesVerb();
    }

    public boolean makesVerb() {
        return this == XSV || this == XSA;
    }

    public boolean isNoun() {
        return this == NNG || this == NNP || this == XR || this == UNKNOWN;
    }

    /** Whether this can be a part of a compound noun. */
    public boolean isNominal() {
        return this == NNG || this == NNP || this == XPN || this == XSN;
    }

    public boolean isPredicate() {
        return this == VV || this == VA || this == VX || this == VCN;
    }
}
