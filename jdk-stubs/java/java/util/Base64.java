package java.util;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Bytes as text, six bits to a character (RFC 4648 and RFC 2045). */
public class Base64 {
    private static final String COMMON = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private static final String BASIC = COMMON + "+/";
    private static final String URL_SAFE = COMMON + "-_";

    private Base64() {}

    public static Encoder getEncoder() { return Encoder.BASIC_ONE; }
    public static Encoder getUrlEncoder() { return Encoder.URL_SAFE_ONE; }
    public static Encoder getMimeEncoder() { return Encoder.MIME_ONE; }
    public static Decoder getDecoder() { return Decoder.BASIC_ONE; }
    public static Decoder getUrlDecoder() { return Decoder.URL_SAFE_ONE; }
    public static Decoder getMimeDecoder() { return Decoder.MIME_ONE; }

    public static Encoder getMimeEncoder(int lineLength, byte[] separator) {
        for (byte character : Objects.requireNonNull(separator)) {
            if (character == '=' || BASIC.indexOf(character & 0xFF) >= 0) {
                throw illegal("line separator character 0x", character);
            }
        }
        return lineLength < 4 ? getEncoder() : new Encoder(BASIC, lineLength & -4, separator.clone(), true);
    }

    private static IllegalArgumentException illegal(String what, byte character) {
        return new IllegalArgumentException("Illegal base64 " + what + Integer.toString(character, 16));
    }

    private static int copy(byte[] result, byte[] target, String work) {
        if (target.length < result.length) {
            throw new IllegalArgumentException("Output byte array is too small for " + work + " all input bytes");
        }
        System.arraycopy(result, 0, target, 0, result.length);
        return result.length;
    }

    public static class Encoder {
        private static final Encoder BASIC_ONE = new Encoder(BASIC, Integer.MAX_VALUE, null, true);
        private static final Encoder URL_SAFE_ONE = new Encoder(URL_SAFE, Integer.MAX_VALUE, null, true);
        private static final Encoder MIME_ONE = new Encoder(BASIC, 76, new byte[] {'\r', '\n'}, true);

        private final String alphabet;
        private final int lineLength;
        private final byte[] separator;
        private final boolean pads;

        private Encoder(String alphabet, int lineLength, byte[] separator, boolean pads) {
            this.alphabet = alphabet;
            this.lineLength = lineLength;
            this.separator = separator;
            this.pads = pads;
        }

        public Encoder withoutPadding() { return new Encoder(alphabet, lineLength, separator, false); }
        public String encodeToString(byte[] bytes) { return new String(encode(bytes), StandardCharsets.ISO_8859_1); }
        public int encode(byte[] bytes, byte[] target) { return copy(encode(bytes), target, "encoding"); }

        public byte[] encode(byte[] bytes) {
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            int column = 0;
            for (int start = 0; start < bytes.length; start += 3) {
                if (column == lineLength) {
                    text.write(separator, 0, separator.length);
                    column = 0;
                }
                int count = Math.min(3, bytes.length - start);
                int unit = 0;
                for (int i = 0; i < count; i++) unit |= (bytes[start + i] & 0xFF) << 16 - 8 * i;
                for (int i = 0; i <= count; i++) text.write(alphabet.charAt(unit >> 18 - 6 * i & 0x3F));
                for (int i = count; pads && i < 3; i++) text.write('=');
                column += 4;
            }
            return text.toByteArray();
        }
    }

    public static class Decoder {
        private static final Decoder BASIC_ONE = new Decoder(BASIC, false);
        private static final Decoder URL_SAFE_ONE = new Decoder(URL_SAFE, false);
        private static final Decoder MIME_ONE = new Decoder(BASIC, true);

        /** Each character's value, or -1. */
        private final byte[] values = new byte[256];
        private final boolean skipsStrangers;

        private Decoder(String alphabet, boolean skipsStrangers) {
            Arrays.fill(values, (byte) -1);
            for (int i = 0; i < alphabet.length(); i++) values[alphabet.charAt(i)] = (byte) i;
            this.skipsStrangers = skipsStrangers;
        }

        public byte[] decode(String text) { return decode(text.getBytes(StandardCharsets.ISO_8859_1)); }
        public int decode(byte[] text, byte[] target) { return copy(decode(text), target, "decoding"); }

        public byte[] decode(byte[] text) {
            if (text.length == 1 && !skipsStrangers) {
                throw new IllegalArgumentException("Input byte[] should at least have 2 bytes for base64 bytes");
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            int bits = 0;
            // How many characters of a unit of four have been read.
            int inUnit = 0;
            int position = 0;
            for (; position < text.length && text[position] != '='; position++) {
                int value = values[text[position] & 0xFF];
                if (value < 0 && skipsStrangers) continue;
                if (value < 0) throw illegal("character ", text[position]);
                bits = bits << 6 | value;
                if (inUnit > 0) bytes.write(bits >> 6 - 2 * inUnit);
                inUnit = (inUnit + 1) % 4;
            }
            checkEnding(text, position, inUnit);
            return bytes.toByteArray();
        }

        /** Padding is optional. If it is there, it must complete the last unit, and nothing may follow it. */
        private void checkEnding(byte[] text, int position, int inUnit) {
            if (position < text.length) {
                boolean doubled = position + 1 < text.length && text[position + 1] == '=';
                if (inUnit == 0 || inUnit == 2 && !doubled) {
                    throw new IllegalArgumentException("Input byte array has wrong 4-byte ending unit");
                }
                position += inUnit == 2 ? 2 : 1;
            }
            if (inUnit == 1) throw new IllegalArgumentException("Last unit does not have enough valid bits");
            while (position < text.length) {
                if (skipsStrangers && values[text[position++] & 0xFF] < 0) continue;
                throw new IllegalArgumentException("Input byte array has incorrect ending byte at " + position);
            }
        }
    }
}
