package org.jeoul.korean;

import java.util.List;
import java.util.Random;

/** Text that mixes words, particles, codes, marks and rare characters, with and without spaces. */
final class RandomKorean {
    private static final List<String> PIECES = List.of(("보고|하자|올|가는|비|미승인|안|되|않|휴대폰|핸드폰|전세|에어팟|개인정보보호법|大韓民國|대출이자|팝니다|"
                    + "고춧가루|離婚|5만|억|원|만 원|최곸ㅋ|🇰🇷|국토부|휴대 전화|café|"
                    + "을|에서|의|했다|입니다|제|3|조|1,000|3.5|C++|C#|ORA-00942|ｱ|Ａ|㈜|①|ﬁ|ﷺ|ㅋㅋ|ㆍ|\u200B|\u1100\u1161\u11A8|"
                    + "\u0301|𠀀|😀|\uFA0E|(|)|'|.|,|-|+|%|\n| | | | | ")
            .split("\\|"));

    private RandomKorean() {}

    static String text(Random random, int pieces) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < pieces; i++) {
            if (random.nextInt(6) == 0) {
                text.append((char) ('가' + random.nextInt(11_172)));
            } else {
                text.append(PIECES.get(random.nextInt(PIECES.size())));
            }
        }
        return text.toString();
    }
}
