#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct { int8_t a, b, c; } Tiny;
typedef struct { float x, y, z; } Floats;
typedef struct { double a, b, c, d; } Doubles;
typedef struct { double d; int64_t j; } Mixed;
typedef struct { int64_t a, b; } Longs;
typedef struct { int64_t at[5]; } Large;
typedef union { float f; int32_t i; } Either;

double numbers(double (*f)(bool, int8_t, uint16_t, int16_t, int32_t, int64_t, float, double, int8_t, int16_t, int32_t,
                           int64_t, float, double, float, double, float, double, float, double)) {
    return f(true, -2, 65535, -4, -5, -6000000000, 0.5f, 1.5, -7, -8, -9, 10, 2.5f, 3.5, 4.5f, 5.5, 6.5f, 7.5, 8.5f, 9.5);
}

void results(char *text, bool (*z)(void), int8_t (*b)(void), uint16_t (*c)(void), int16_t (*s)(void), int32_t (*i)(void),
             int64_t (*j)(void), float (*f)(void)) {
    sprintf(text, "%d %d %d %d %d %lld %g", z(), b(), c(), s(), i(), (long long) j(), f());
}

/* Passes a value to Java and returns what Java returns. The first copy is in registers, if it fits, and the last is not. */
#define RELAY(Type) \
    Type relay##Type(Type (*f)(Type, Type, Type, Type, Type, Type, Type, Type, Type), Type first, Type last) { \
        return f(first, first, first, first, first, first, first, first, last); \
    }
RELAY(Tiny) RELAY(Floats) RELAY(Doubles) RELAY(Mixed) RELAY(Longs) RELAY(Large) RELAY(Either)

static pthread_key_t key;
static void (*visit)(int);

static void at_exit(void *unused) { visit(3); }

static void *run(void *unused) {
    pthread_setspecific(key, &key);
    visit(1);
    visit(2);
    return NULL;
}

void from_a_thread(void (*f)(int)) {
    pthread_t thread;
    visit = f;
    pthread_key_create(&key, at_exit);
    pthread_create(&thread, NULL, run, NULL);
    pthread_join(thread, NULL);
}
