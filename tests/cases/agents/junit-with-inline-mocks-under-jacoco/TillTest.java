// A JUnit suite mocks a final class while JaCoCo's agent measures it. Both agents change the same class, one as it loads
// and one later, and every line's coverage is what HotSpot gives.
import static org.junit.Assert.*;
import static org.mockito.Mockito.*;

import org.junit.Test;

public class TillTest {
    @Test
    public void addsWhatTheMockSays() {
        Prices prices = mock(Prices.class);
        when(prices.of("tea")).thenReturn(3);
        assertEquals(6, new Till(prices).total("tea", "tea"));
        verify(prices, times(2)).of("tea");
    }

    @Test
    public void aSpyRunsTheRealCode() {
        Prices prices = spy(new Prices());
        doReturn(true).when(prices).isOnSale("cake");
        assertEquals(2, new Till(prices).total("cake"));
    }

    @Test
    public void aHotLoopIsMeasuredToo() {
        Till till = new Till(new Prices());
        for (int i = 0; i < 3_000; i++) assertEquals(0, till.total());
    }

    @Test(expected = IllegalStateException.class)
    public void aFailurePassesThrough() {
        Prices prices = mock(Prices.class);
        when(prices.of(anyString())).thenThrow(new IllegalStateException());
        new Till(prices).total("coal");
    }
}
