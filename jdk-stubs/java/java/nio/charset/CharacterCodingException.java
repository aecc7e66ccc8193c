package java.nio.charset;

import java.io.IOException;

/** Bytes and text could not be converted without loss. */
public class CharacterCodingException extends IOException {
    public CharacterCodingException() {}
}
