// clang-format off: Winsock comes before Windows, and that before the rest.
#include <winsock2.h>
#include <windows.h>
#include <bcrypt.h>
#include <iphlpapi.h>
#include <shellapi.h>
// clang-format on
#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <io.h>

#include <array>
#include <atomic>
#include <bit>
#include <memory>
#include <optional>
#include <system_error>

#include "platform/platform.hpp"

namespace hexwright::platform {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::atomic<bool> interrupt_seen{false};

void check(bool succeeded) {
  if (succeeded) return;
  const DWORD cause = GetLastError();
  if (cause == ERROR_NO_DATA || cause == ERROR_BROKEN_PIPE || cause == ERROR_PIPE_NOT_CONNECTED) {
    throw std::system_error(std::make_error_code(std::errc::broken_pipe));
  }
  throw std::system_error(static_cast<int>(cause), std::system_category());
}

std::wstring wide(const std::string& text) {
  const auto size = static_cast<int>(text.size());
  std::wstring converted(text.size(), L'\0');
  converted.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, converted.data(), size));
  return converted;
}

Handle open_file(const Path& file, DWORD access, DWORD disposition, DWORD flags = 0) {
  HANDLE handle =
      CreateFileW(file.c_str(), access, share_all, nullptr, disposition, flags, nullptr);
  check(handle != INVALID_HANDLE_VALUE);
  return {handle, CloseHandle};
}

HANDLE handle_of(Stream stream) {
  return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

void write_all(HANDLE file, std::string_view content) {
  while (!content.empty()) {
    DWORD count = 0;
    check(WriteFile(file, content.data(), content.size(), &count, nullptr) != 0);
    content.remove_prefix(count);
  }
}

/// The same by whatever path the file was opened.
std::optional<std::string> identity_of(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileInformationByHandle(file, &about) == 0) return std::nullopt;
  return fmt::format("{}-{}-{}", about.dwVolumeSerialNumber, about.nFileIndexHigh,
                     about.nFileIndexLow);
}

std::optional<std::string> identity_of(const Path& path) {
  try {
    return identity_of(open_file(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS).get());
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

Path temporary_beside(const Path& file) {
  return folder_of(file) / fmt::format(".hexwright-{:02x}", fmt::join(random_bytes(3), ""));
}

/// A virus scanner or an indexer holds a fresh file open for a moment, which bars a rename.
void move_over(const Path& from, const Path& to) {
  constexpr int most_tries = 20;
  constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), flags) == 0; ++tries) {
    check(tries < most_tries);
    Sleep(50);
  }
}

}  // namespace

std::vector<std::string> start_program(int /*argc*/, const char* const* /*argv*/) {
  _setmode(_fileno(stdin), _O_BINARY);
  for (const Stream stream : {Stream::output, Stream::errors}) {
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode) == 0) continue;
    SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(name_of(words[i]));
  LocalFree(static_cast<void*>(words));
  return arguments;
}

bool is_double_clicked() {
  std::array<DWORD, 2> processes{};
  return GetConsoleProcessList(processes.data(), processes.size()) <= 1;
}

std::string environment(const std::string& name) {
  const wchar_t* value = _wgetenv(wide(name).c_str());
  return value == nullptr ? "" : name_of(value);
}

Path own_program() {
  constexpr DWORD longest_path = 32'768;
  std::wstring name(longest_path, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
  return name;
}

Path data_home() { return path_of(environment("LOCALAPPDATA")); }

void catch_interrupt() {
  static const auto note = [](DWORD event) -> BOOL {
    return static_cast<BOOL>(event == CTRL_C_EVENT && !interrupt_seen.exchange(true));
  };
  SetConsoleCtrlHandler(note, TRUE);
}

bool interrupted() { return interrupt_seen; }

void open_in_browser(const std::string& file_or_url) {
  const std::wstring browser = wide(environment("BROWSER"));
  const std::wstring target = wide(browser.empty() ? file_or_url : '"' + file_or_url + '"');
  SHELLEXECUTEINFOW order{.cbSize = sizeof order,
                          .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                          .lpFile = browser.empty() ? target.c_str() : browser.c_str(),
                          .lpParameters = browser.empty() ? nullptr : target.c_str(),
                          .nShow = SW_SHOWNORMAL};
  check(ShellExecuteExW(&order) != 0);
}

std::vector<std::uint8_t> random_bytes(std::size_t count) {
  std::vector<std::uint8_t> bytes(count);
  check(BCryptGenRandom(nullptr, bytes.data(), count, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0);
  return bytes;
}

void write(Stream stream, std::string_view text) {
  DWORD ignored = 0;
  if (GetConsoleMode(handle_of(stream), &ignored) == 0) return write_all(handle_of(stream), text);
  const std::wstring shown = wide(std::string(text));
  check(WriteConsoleW(handle_of(stream), shown.data(), shown.size(), &ignored, nullptr) != 0);
}

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  GetConsoleMode(handle_of(stream), &mode);
  return (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool is_standard_input(const Path& file) {
  const auto input = identity_of(GetStdHandle(STD_INPUT_HANDLE));
  return input && input == identity_of(file);
}

std::FILE* open_to_read(const Path& file) {
  HANDLE handle = open_file(file, GENERIC_READ, OPEN_EXISTING).release();
  return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_RDONLY), "rb");
}

bool is_device(const Path& path) {
  // Windows turns a device's name, such as NUL, into a path of this form.
  std::array<wchar_t, MAX_PATH> full{};
  GetFullPathNameW(path.c_str(), full.size(), full.data(), nullptr);
  return std::wstring_view(full.data()).starts_with(LR"(\\.\)");
}

void write_device(const Path& path, std::string_view content) {
  write_all(open_file(path, GENERIC_WRITE, OPEN_EXISTING).get(), content);
}

void check_replaceable(const Path& file) {
  if (GetFileAttributesW(file.c_str()) != INVALID_FILE_ATTRIBUTES) {
    open_file(file, GENERIC_WRITE, OPEN_EXISTING);
  }
  open_file(temporary_beside(file), GENERIC_WRITE, CREATE_NEW, FILE_FLAG_DELETE_ON_CLOSE);
}

void replace_file(const Path& file, std::string_view content) {
  const Path temporary_name = temporary_beside(file);
  Handle temporary = open_file(temporary_name, GENERIC_WRITE, CREATE_NEW);
  try {
    write_all(temporary.get(), content);
    check(FlushFileBuffers(temporary.get()) != 0);
    temporary.reset();
    move_over(temporary_name, file);
  } catch (const std::system_error&) {
    DeleteFileW(temporary_name.c_str());
    throw;
  }
}

// Windows cannot lock a folder, so a mutex bears its name.
FolderLock::FolderLock(const Path& folder) {
  const std::wstring name = wide("hexwright-" + identity_of(folder).value_or(""));
  HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
  WaitForSingleObject(mutex, INFINITE);
  handle_ = std::bit_cast<std::intptr_t>(mutex);
}

FolderLock::~FolderLock() {
  ReleaseMutex(std::bit_cast<HANDLE>(handle_));
  CloseHandle(std::bit_cast<HANDLE>(handle_));
}

std::vector<std::string> network_addresses() {
  ULONG size = 0;
  GetAdaptersInfo(nullptr, &size);
  std::vector<IP_ADAPTER_INFO> adapters(size / sizeof(IP_ADAPTER_INFO) + 1);
  if (GetAdaptersInfo(adapters.data(), &size) != NO_ERROR) return {};
  const auto is_set = [](const IP_ADDR_STRING& list) {
    const std::string_view address = list.IpAddress.String;
    return !address.empty() && address != "0.0.0.0";
  };
  // The adapters of WSL and of virtual machines have no gateway.
  std::vector<std::string> real;
  std::vector<std::string> virtual_ones;
  for (const IP_ADAPTER_INFO* each = adapters.data(); each != nullptr; each = each->Next) {
    if (!is_set(each->IpAddressList)) continue;
    (is_set(each->GatewayList) ? real : virtual_ones)
        .emplace_back(each->IpAddressList.IpAddress.String);
  }
  real.insert(real.end(), virtual_ones.begin(), virtual_ones.end());
  return real;
}

void allow_many_sockets() {}  // Windows sets no such limit.

const bool restart_needs_address_reuse = false;

}  // namespace hexwright::platform
