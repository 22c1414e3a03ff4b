//! The wasm side of `host.mjs`.

use crate::Request;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn cpu_microseconds() -> f64;
    fn print(text: *const u8, length: usize);
    fn copy_request(buffer: *mut u8);
    fn fill_random(buffer: *mut u8, length: usize);
}

pub fn cpu_seconds() -> f64 {
    cpu_microseconds() / 1e6
}

pub fn print_line(line: &str) {
    // SAFETY: the host reads only these bytes.
    unsafe { print(line.as_ptr(), line.len()) }
}

// The peer seeds its generator from the system.
getrandom::register_custom_getrandom!(entropy);

fn entropy(buffer: &mut [u8]) -> Result<(), getrandom::Error> {
    // SAFETY: the host writes only these bytes.
    unsafe { fill_random(buffer.as_mut_ptr(), buffer.len()) };
    Ok(())
}

#[unsafe(no_mangle)]
extern "C" fn run(request_length: usize) {
    std::panic::set_hook(Box::new(|panic| print_line(&panic.to_string())));
    let mut json = vec![0; request_length];
    // SAFETY: the host writes as many bytes as it has announced.
    unsafe { copy_request(json.as_mut_ptr()) };
    serde_json::from_slice::<Request>(&json).expect("the native half wrote the request").run();
}
