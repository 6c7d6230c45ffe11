//! Windows exit codes, which can be tested on any system.

use greedy_trio::harness::runner::Termination;

#[test]
fn names_windows_exceptions() {
    for (code, description) in [
        (0xC000_0005, "an access violation, as from an index out of bounds (0xC0000005)"),
        (0xC000_001D, "an illegal instruction, as from a failed check (0xC000001D)"),
        (0xC000_0094, "a division by zero (0xC0000094)"),
        (0xC000_00FD, "a stack overflow (0xC00000FD)"),
        (0xC000_0135, "a missing DLL (0xC0000135)"),
        (0xC000_0409, "an abort, as from a failed check or an uncaught exception (0xC0000409)"),
        (0xC000_0374, "a Windows exception (0xC0000374)"),
    ] {
        let termination = Termination::from_exit_code(u32::cast_signed(code));
        assert_eq!(termination, Termination::WindowsException(code));
        assert_eq!(termination.to_string(), description);
    }
}

#[test]
fn return_value_of_main_is_not_an_exception() {
    for code in [0, 1, 255, 1000, -1, -200] {
        assert_eq!(Termination::from_exit_code(code), Termination::Exited(code));
    }
}
