class User { static void use(Grows grows) { grows.added('x'); } }
