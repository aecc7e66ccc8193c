/** Being java.base, the library needs no other module. */
module java.base {}
