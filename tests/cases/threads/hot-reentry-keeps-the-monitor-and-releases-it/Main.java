// JLS 17.1: a hot method that enters a monitor which it holds still holds it after the inner exit, and not after the
// outer one, whether it returns, throws or waits in between.
public class Main {
    int count;

    synchronized void add(int amount) throws InterruptedException {
        if (amount == 0) wait(1);
        count += 100 / amount;
    }

    synchronized boolean addTwice(int amount) throws InterruptedException {
        try {
            add(amount);
        } catch (ArithmeticException e) {
            count++;
        }
        boolean isHeld = Thread.holdsLock(this);
        add(amount);
        return isHeld;
    }

    void work() {
        for (int i = 1; i <= 60_000; i++) {
            try {
                if (!addTwice(i % 2_000 == 0 ? 0 : 100)) System.out.println("released too soon");
            } catch (ArithmeticException | InterruptedException e) {
                if (Thread.holdsLock(this)) System.out.println("still held");
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Main shared = new Main();
        shared.work();
        Thread other = new Thread(shared::work);
        other.start();
        shared.work();
        other.join();
        System.out.println(shared.count);
    }
}
