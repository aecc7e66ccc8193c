#include <jvmti.h>
#include <stdio.h>
#include <string.h>

#define SAY(...) (printf(__VA_ARGS__), fflush(stdout))
#define TRY(function, ...) SAY("%s(%s): %d\n", #function, #__VA_ARGS__, (*ti)->function(ti, __VA_ARGS__))

static jvmtiEnv *ti;

static const char *name_of(jmethodID method) {
    char *name;
    return (*ti)->GetMethodName(ti, method, &name, NULL, NULL) ? "?" : name;
}

static void JNICALL on_pop(jvmtiEnv *ti, JNIEnv *env, jthread thread, jmethodID method, jboolean by_exception) {
    SAY("%s ends, by an exception: %d\n", name_of(method), by_exception);
}

static void JNICALL on_catch(jvmtiEnv *ti, JNIEnv *env, jthread thread, jmethodID method, jlocation at, jobject exception) {
    if (!strcmp(name_of(method), "main")) SAY("main catches at %ld\n", (long) at);
}

static void say_state(const char *who, jthread thread) {
    jint state;
    (*ti)->GetThreadState(ti, thread, &state);
    SAY("%s: state %#x\n", who, state);
}

static void stacks(JNIEnv *env, jthread parked, jthread ended) {
    jvmtiFrameInfo frames[8];
    jvmtiStackInfo *stacks;
    jint count;
    TRY(GetStackTrace, NULL, -3, 2, frames, &count);
    for (int i = 0; i < count; i++) SAY("  %s at %ld\n", name_of(frames[i].method), (long) frames[i].location);
    TRY(GetStackTrace, NULL, 4, 2, frames, &count);
    TRY(GetStackTrace, NULL, -5, 2, frames, &count);
    TRY(GetStackTrace, ended, 0, 2, frames, &count);
    TRY(GetAllStackTraces, 3, &stacks, &count);
    for (int i = 0; i < count; i++) {
        if (!(*env)->IsSameObject(env, stacks[i].thread, parked)) continue;
        SAY("  state %#x, %d frames, down to %s\n", stacks[i].state, stacks[i].frame_count, name_of(stacks[i].frame_buffer[2].method));
    }
    jthread two[] = {ended, parked};
    TRY(GetThreadListStackTraces, 2, two, 1, &stacks);
    SAY("  %d and %d frames, at %ld\n", stacks[0].frame_count, stacks[1].frame_count, (long) stacks[1].frame_buffer[0].location);
}

static void variables(jthread parked) {
    jint number;
    jfloat real;
    jobject object;
    TRY(GetLocalInt, NULL, 1, 0, &number);
    TRY(SetLocalInt, NULL, 1, 0, number * 2);
    TRY(GetLocalFloat, NULL, 1, 0, &real);
    TRY(GetLocalObject, NULL, 1, 0, &object);
    TRY(SetLocalObject, NULL, 1, 1, parked);
    TRY(GetLocalInt, NULL, 1, 9, &number);
    TRY(GetLocalInt, NULL, 1, -1, &number);
    TRY(GetLocalInt, NULL, 0, 0, &number);
    TRY(GetLocalInt, NULL, 9, 0, &number);
    TRY(GetLocalInt, NULL, -1, 0, &number);
    TRY(GetLocalInstance, NULL, 1, &object);
}

static void breakpoints(void) {
    jmethodID method;
    jlocation at;
    TRY(GetFrameLocation, NULL, 2, &method, &at);
    TRY(SetBreakpoint, method, 0);
    TRY(SetBreakpoint, method, 0);
    TRY(SetBreakpoint, method, 900);
    TRY(ClearBreakpoint, method, 0);
    TRY(ClearBreakpoint, method, 0);
}

static void JNICALL on_write(jvmtiEnv *ti, JNIEnv *env, jthread thread, jmethodID method, jlocation at, jclass class,
                             jobject object, jfieldID field, char type, jvalue value) {
    SAY("%s writes %c %g\n", name_of(method), type, value.d);
}

static void watches(JNIEnv *env, jclass class) {
    jfieldID price = (*env)->GetStaticFieldID(env, class, "price", "D");
    TRY(ClearFieldModificationWatch, class, price);
    TRY(SetFieldModificationWatch, class, price);
    TRY(SetFieldModificationWatch, class, price);
    (*env)->SetStaticDoubleField(env, class, price, 2.5);
}

JNIEXPORT void JNICALL Java_Main_probe(JNIEnv *env, jclass class, jthread parked, jthread unstarted, jthread ended) {
    say_state("this", NULL);
    say_state("unstarted", unstarted);
    say_state("ended", ended);
    stacks(env, parked, ended);
    variables(parked);
    breakpoints();
    watches(env, class);

    void *stored;
    TRY(SetThreadLocalStorage, parked, &stored);
    TRY(GetThreadLocalStorage, parked, &stored);
    SAY("  it is kept: %d\n", stored == &stored);
    TRY(SetThreadLocalStorage, ended, &stored);

    TRY(PopFrame, parked);
    TRY(NotifyFramePop, parked, 2);
    TRY(ResumeThread, parked);
    TRY(SuspendThread, unstarted);
    TRY(SuspendThread, class);
    TRY(SuspendThread, parked);
    TRY(SuspendThread, parked);
    say_state("parked", parked);
    TRY(PopFrame, parked);
    TRY(ForceEarlyReturnVoid, parked);
    TRY(InterruptThread, parked);
    TRY(ResumeThread, parked);

    TRY(NotifyFramePop, NULL, 0);
    TRY(NotifyFramePop, NULL, 1);
    TRY(NotifyFramePop, NULL, 2);
}

JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM *vm, char *options, void *reserved) {
    (*vm)->GetEnv(vm, (void **) &ti, JVMTI_VERSION_1_2);
    jvmtiCapabilities wanted = {
        .can_access_local_variables = 1, .can_generate_breakpoint_events = 1, .can_generate_frame_pop_events = 1,
        .can_generate_exception_events = 1, .can_suspend = 1, .can_signal_thread = 1, .can_pop_frame = 1,
        .can_force_early_return = 1, .can_generate_field_modification_events = 1,
    };
    jvmtiEventCallbacks callbacks = {.FramePop = on_pop, .ExceptionCatch = on_catch, .FieldModification = on_write};
    return (*ti)->AddCapabilities(ti, &wanted) || (*ti)->SetEventCallbacks(ti, &callbacks, sizeof callbacks)
        || (*ti)->SetEventNotificationMode(ti, JVMTI_ENABLE, JVMTI_EVENT_FRAME_POP, NULL)
        || (*ti)->SetEventNotificationMode(ti, JVMTI_ENABLE, JVMTI_EVENT_FIELD_MODIFICATION, NULL)
        || (*ti)->SetEventNotificationMode(ti, JVMTI_ENABLE, JVMTI_EVENT_EXCEPTION_CATCH, NULL);
}
