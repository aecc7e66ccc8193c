import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.zip.*;
import javax.crypto.Cipher;
import javax.crypto.spec.*;

class Codes extends Trial {
    static void checksum(Checksum sum) {
        String name = sum.getClass().getSimpleName();
        repeat(name, 200, () -> {
            byte[] bytes = bytes(size(3000));
            int from = index(bytes.length), count = index(bytes.length - from);
            sum.update(RANDOM.nextInt());
            sum.update(bytes, from, count);
            sum.update(ByteBuffer.allocateDirect(bytes.length).put(bytes).position(from).limit(from + count));
            see(sum.getValue());
        });
        repeat(name + " in pieces", 1, () -> {
            byte[] bytes = new byte[(1 << 20) + 5000];
            for (int i = 0; i < 3000; i++) bytes[below(bytes.length)] = (byte) i;
            sum.update(bytes, 3, bytes.length - 7);
            sum.update(ByteBuffer.allocateDirect(bytes.length).put(bytes).position(5));
            see(sum.getValue());
        });
    }

    static void digest(String name) throws Exception {
        MessageDigest digest = MessageDigest.getInstance(name);
        repeat(name, 20, () -> {
            byte[] bytes = bytes(size(1500));
            int from = index(bytes.length);
            digest.update(bytes, from, index(bytes.length - from));
            see(((MessageDigest) digest.clone()).digest());
            if (oneIn(3)) see(digest.digest(bytes));
        });
    }

    static void cipher(String mode) throws Exception {
        Cipher cipher = Cipher.getInstance("AES/" + mode);
        repeat(mode, 20, () -> {
            SecretKeySpec key = new SecretKeySpec(bytes(oneOf(16, 24, 32)), "AES");
            byte[] start = bytes(16), text = bytes(size(700));
            // A counter that is about to carry.
            if (oneIn(2)) java.util.Arrays.fill(start, below(16), 16, (byte) -1);
            var parameters = mode.startsWith("GCM") ? new GCMParameterSpec(128, start) : new IvParameterSpec(start);
            cipher.init(Cipher.ENCRYPT_MODE, key, parameters);
            byte[] sealed = new byte[text.length + 32];
            int split = below(text.length + 1), length = cipher.update(text, 0, split, sealed, 0);
            length += cipher.doFinal(text, split, text.length - split, sealed, length);
            see(sealed);
            if (oneIn(6)) sealed[0]++;
            cipher.init(Cipher.DECRYPT_MODE, key, parameters);
            see(cipher.doFinal(sealed, 0, length, sealed, 0));
            see(sealed);
        });
    }

    static void base64(int length) {
        int kind = below(3);
        byte[] text = new Base64.Encoder[] {Base64.getEncoder(), Base64.getUrlEncoder(), Base64.getMimeEncoder()}[kind].encode(bytes(length));
        see(text);
        if (text.length > 0 && oneIn(3)) text[below(text.length)] = (byte) (char) oneOf('=', '-', '+', '\n', (char) 0xe9);
        Base64.Decoder decoder = new Base64.Decoder[] {Base64.getDecoder(), Base64.getUrlDecoder(), Base64.getMimeDecoder()}[kind];
        byte[] bytes = new byte[length + size(40)];
        see(decoder.decode(text, bytes));
        see(bytes);
    }

    static void run() throws Exception {
        for (Checksum sum : new Checksum[] {new CRC32(), new CRC32C(), new Adler32()}) checksum(sum);
        for (String name : "MD5 SHA-1 SHA-224 SHA-256 SHA-384 SHA-512 SHA-512/256 SHA3-224 SHA3-512".split(" ")) digest(name);
        for (String mode : "CBC/PKCS5Padding CTR/NoPadding GCM/NoPadding".split(" ")) cipher(mode);
        repeat("Base64", 300, () -> base64(size(600)));
        repeat("Base64 in pieces", 3, () -> base64(49200 + below(100)));
    }
}
