class User { static void use(Grows grows) {} }
