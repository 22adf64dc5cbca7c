#include "cli/open_page.hpp"

#include <system_error>

#include "cli/console.hpp"
#include "cli/files.hpp"
#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {

std::string find_page() {
  const platform::Path own_folder = platform::own_program().parent_path();
  const platform::Path prefix = own_folder.parent_path();
  // Installed, built, or unpacked from the zip.
  for (const auto& folder : {prefix / "share/hexwright", prefix / "web", own_folder}) {
    std::string page = platform::name_of(folder / "hexwright.html");
    if (file_exists(page)) return page;
  }
  throw text::InputError(
      "the page, hexwright.html, is not installed", {.source = platform::name_of(own_folder)},
      "install a package, unpack the whole of the zip, or build the page with ./dev web");
}

void show_in_browser(const std::string& file_or_url) {
  try {
    platform::open_in_browser(file_or_url);
  } catch (const std::system_error& failure) {
    warn("cannot run a browser: " + cause_of(failure) + "; open one yourself, or set BROWSER");
  }
}

Exit open_page() {
  const std::string page = find_page();
  print(text::printable(page) + '\n');
  tell("If your browser may not read that file, as on Ubuntu, run 'hexwright serve'.");
  show_in_browser(page);
  return Exit::done;
}

}  // namespace hexwright::cli
