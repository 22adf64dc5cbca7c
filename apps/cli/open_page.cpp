#include "cli/open_page.hpp"

#include <spawn.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <string>

#include "cli/console.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {
namespace {

/// Found from the command's own place, so that an unpacked archive works anywhere.
std::string find_page() {
  std::error_code ignored;
  const auto prefix =
      std::filesystem::canonical("/proc/self/exe", ignored).parent_path().parent_path();
  for (const char* folder : {"share/hexwright", "web"}) {
    const auto page = prefix / folder / "hexwright.html";
    if (std::filesystem::exists(page, ignored)) return page;
  }
  throw text::InputError("the page is not installed", {.source = prefix / "share/hexwright"},
                         "install a package, or build the page with ./dev web");
}

}  // namespace

Exit open_page() {
  std::string page = find_page();
  print(text::printable(page) + '\n');

  const char* chosen = std::getenv("BROWSER");
  std::string opener = chosen == nullptr || *chosen == '\0' ? "xdg-open" : chosen;
  const std::array<char*, 3> words{opener.data(), page.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, opener.c_str(), nullptr, nullptr, words.data(), environ) != 0) {
    warn("cannot run " + text::in_quotes(opener) + "; open that file in a browser, or set BROWSER");
  }
  return Exit::done;
}

}  // namespace hexwright::cli
