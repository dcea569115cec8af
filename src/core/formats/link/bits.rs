//! Choices among a few, each in about as many bits as it needs: the truncated binary code.

/// The code for one of `count` choices.
struct Code {
    /// The bits that each of the first choices takes. The others take one more.
    width: u32,
    /// How many choices are among the first.
    short: usize,
}

impl Code {
    fn new(count: usize) -> Option<Self> {
        let width = count.checked_ilog2()?;
        Some(Self { width, short: (2 << width) - count })
    }
}

#[derive(Default)]
pub(super) struct BitWriter {
    pub bytes: Vec<u8>,
    written: usize,
}

impl BitWriter {
    /// Writes which of `choices` was chosen, or gives `None` if it is not among them.
    pub fn choose<T: PartialEq>(&mut self, choices: &[T], chosen: &T) -> Option<()> {
        let index = choices.iter().position(|choice| choice == chosen)?;
        let Code { width, short } = Code::new(choices.len())?;
        if index < short {
            self.write(index, width);
        } else {
            self.write(index + short, width + 1);
        }
        Some(())
    }

    fn write(&mut self, value: usize, width: u32) {
        for bit in (0..width).rev() {
            if self.written.is_multiple_of(8) {
                self.bytes.push(0);
            }
            if value >> bit & 1 == 1 {
                self.bytes[self.written / 8] |= 0x80 >> (self.written % 8);
            }
            self.written += 1;
        }
    }
}

pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, read: 0 }
    }

    /// The one of `choices` that was written, or `None` if the bytes have run out.
    pub fn choice<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let Code { width, short } = Code::new(choices.len())?;
        let mut index = 0;
        for _ in 0..width {
            index = 2 * index + self.bit()?;
        }
        if index >= short {
            index = 2 * index + self.bit()? - short;
        }
        choices.get(index).copied()
    }

    fn bit(&mut self) -> Option<usize> {
        let bit = self.bytes.get(self.read / 8)? >> (7 - self.read % 8) & 1;
        self.read += 1;
        Some(bit.into())
    }
}
