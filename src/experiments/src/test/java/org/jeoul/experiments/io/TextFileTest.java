package org.jeoul.experiments.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    private static final List<String> LINES = List.of("id,text", "1,임대차 계약서를 쓰고 확정일자를 받는다", "", "2,환불 불가능");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "x-windows-949,false"})
    void detectsTheEncodingsThatPeopleSaveIn(String encoding, boolean mark) throws IOException {
        for (String ending : List.of("\n", "\r\n", "\r")) {
            byte[] bytes = ((mark ? "\uFEFF" : "") + String.join(ending, LINES)).getBytes(Charset.forName(encoding));
            assertEquals(LINES, lines(write(bytes), null));
            assertEquals(LINES, lines(write(gzip(bytes)), null));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"휴대폰, 손전화", "전세", "id,본문", "갤럭시탭 갤럭시 탭"})
    void detectsAFewWordsOfCp949(String text) throws IOException {
        assertEquals(List.of(text), lines(write(text.getBytes(Encodings.forName("cp949"))), null));
    }

    @Test
    void cp949MeansTheWindowsCodePage() throws IOException {
        // 똠 is outside EUC-KR, and outside the IBM code page that Java calls cp949.
        Path file = write(new byte[] {(byte) 0x8c, 0x63});
        assertEquals(List.of("똠"), lines(file, Encodings.forName("CP949")));
    }

    @Test
    void neverMisreadsUtf8AndSplitsLinesAsStringDoes() throws IOException {
        Random random = new Random(1);
        String[] pieces = {
            "a", "Z9", " ", "\n", "\r", "\r\n", "가", "힣", "é", "Ж", "漢", "😀", "\t", "\"", "x".repeat(9000)
        };
        for (int round = 0; round < 300; round++) {
            StringBuilder text = new StringBuilder();
            int kinds = 1 + random.nextInt(pieces.length);
            for (int i = random.nextInt(round % 10 == 0 ? 400 : 12); i > 0; i--) {
                text.append(pieces[random.nextInt(kinds)]);
            }
            assertEquals(
                    text.toString().lines().toList(),
                    lines(write(text.toString().getBytes(UTF_8)), null));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252, Un café crème à la française",
        "windows-1252, informação e ações",
        "windows-1252, Größe Grüße süße Füße",
        "windows-1252, ação ação ação ação ação ação ação ação ação ação ação ação ação ação",
        "windows-1252, INFORMAÇÃO E AÇÕES",
        "windows-1251, Это пример русского текста",
        "GBK, 中国北京",
        "Big5, 台灣大學",
        "GBK, 我们的中国是一个历史悠久的国家，人们在这里生活和工作了很多年，也有不少问题",
        "Shift_JIS, これは日本語で書かれた文章です。とても長いので、読むのに時間がかかります"
    })
    void refusesOtherEncodingsUntilTheyAreNamed(String encoding, String text) throws IOException {
        Path file = write(("first\n" + text).getBytes(Charset.forName(encoding)));
        assertError(file, ":2: not UTF-8 text");
        assertEquals(List.of("first", text), lines(file, Encodings.forName(encoding)));
    }

    @Test
    void theErrorNamesTheSettingAndNoFlag() throws IOException {
        Path file = write("informação e ações".getBytes(Charset.forName("windows-1252")));
        BadInputException error = assertThrows(BadInputException.class, () -> lines(file, null));
        assertEquals(List.of("encoding"), error.settings());
        assertFalse(error.getMessage().contains("--"), error.getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"id,text and more", "Это пример русского текста", "임대차 계약서", "가가가가 대가", "a 가 b 나 c 다 d"})
    void utf16WithoutAMarkIsReadOrRefusedButNeverMisread(String text) throws IOException {
        for (Charset encoding : List.of(UTF_16LE, UTF_16BE)) {
            Path file = write(text.getBytes(encoding));
            assertEquals(List.of(text), lines(file, encoding));
            try {
                assertEquals(List.of(text), lines(file, null));
            } catch (BadInputException e) {
                assertEquals(List.of("encoding"), e.settings());
            }
        }
    }

    @Test
    void readsEveryCodePoint() throws IOException {
        // U+1F3FF ends in the surrogate that marks bad bytes; the run of them crosses every buffer's end.
        String text = IntStream.rangeClosed(' ', Character.MAX_CODE_POINT)
                        .filter(c -> Character.getType(c) != Character.SURROGATE)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining())
                + ("a" + Character.toString(0x1F3FF)).repeat(100_000);
        assertEquals(List.of(text), lines(write(text.getBytes(UTF_8)), UTF_8));
    }

    @Test
    void refusesJoinedGzipCutAnywhereButBetweenMembers() throws IOException {
        byte[] member = gzip("하나\n".getBytes(UTF_8));
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (int i = 0; i < 3; i++) {
            joined.write(member);
        }
        for (int length = member.length; length < joined.size(); length++) {
            Path file = write(Arrays.copyOf(joined.toByteArray(), length));
            if (length % member.length == 0) {
                assertEquals(length / member.length, lines(file, null).size());
            } else {
                assertError(file, "gzip file is truncated");
            }
        }
        joined.write("plain text".getBytes(UTF_8));
        assertError(write(joined.toByteArray()), "gzip file is truncated or damaged");
    }

    @Test
    void namesTheLineOfABadByteFarIntoTheFile() throws IOException {
        byte[] bytes = "한 줄의 글\n".repeat(20_000).getBytes(UTF_8);
        bytes[bytes.length / 20_000 * 12_344 + 4] = (byte) 0xff;
        assertError(write(bytes), ":12345: not UTF-8 text");
    }

    @Test
    void refusesAFileThatEndsInsideACharacter() throws IOException {
        byte[] bytes = "첫째 줄의 글\n둘째 줄".getBytes(UTF_8);
        assertError(write(Arrays.copyOf(bytes, bytes.length - 1)), ":2: not UTF-8 text");
    }

    @Test
    void refusesGzipCutAtAnyPoint() throws IOException {
        byte[] whole = gzip(String.join("\n", LINES).getBytes(UTF_8));
        for (int length = 2; length < whole.length; length++) {
            assertError(write(Arrays.copyOf(whole, length)), "gzip file is truncated");
        }
    }

    @Test
    void readsFilesThatWereJoinedWithCat() throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.write(gzip("\uFEFF하나\n".getBytes(UTF_8)));
        joined.write(gzip("\uFEFF둘\n".getBytes(UTF_8)));
        assertEquals(List.of("하나", "둘"), lines(write(joined.toByteArray()), null));
    }

    @Test
    void limitsTheLengthOfALine() throws IOException {
        String longest = "a".repeat(TextFile.MAX_RECORD_LENGTH);
        assertError(write((longest + "\n" + longest + "a").getBytes(UTF_8)), ":2: a record is longer than the limit");
    }

    private Path write(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("file"), bytes);
    }

    private static void assertError(Path file, String expected) {
        String message =
                assertThrows(BadInputException.class, () -> lines(file, null)).getMessage();
        assertTrue(message.startsWith(file.toString()) && message.contains(expected), message);
    }

    private static List<String> lines(Path path, Charset encoding) throws IOException {
        List<String> lines = new ArrayList<>();
        try (TextFile file = TextFile.open(path, encoding)) {
            for (String line = file.readLine(); line != null; line = file.readLine()) {
                lines.add(line);
                assertEquals(lines.size(), file.line());
            }
        }
        return lines;
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
