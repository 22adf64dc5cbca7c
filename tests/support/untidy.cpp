#include "support/untidy.hpp"

#include "hexwright/text/words.hpp"

namespace hexwright::test {
namespace {

std::string replacing(const std::string& text, char from, const std::string& to) {
  std::string out;
  for (const char c : text) out += c == from ? to : std::string(1, c);
  return out;
}

std::string numbered(const std::string& text) {
  std::string out;
  int number = 0;
  for (const char c : text) {
    if (out.empty() || out.ends_with('\n')) out += std::to_string(++number) + ". ";
    out += c;
  }
  return out;
}

}  // namespace

std::vector<UntidyCopy> untidy_copies(const std::string& clean) {
  const std::string ended = clean.ends_with('\n') ? clean : clean + '\n';
  return {
      {"lower case", text::to_lower(ended)},
      {"upper case", text::to_upper(ended)},
      {"no last line end", ended.substr(0, ended.size() - 1)},
      {"CRLF", replacing(ended, '\n', "\r\n")},
      {"CR", replacing(ended, '\n', "\r")},
      {"byte-order mark", "\xEF\xBB\xBF" + ended},
      {"tabs", replacing(ended, ' ', "\t")},
      {"no-break spaces", replacing(ended, ' ', "\xC2\xA0")},
      {"blank lines", "\n" + replacing(ended, '\n', "\n \n")},
      {"trailing spaces", replacing(ended, '\n', "  \n")},
      {"title", "Friday night with the club\n" + ended},
      {"dated title", "2026-03-12 19:30\n12 March 2026\nGame 2\n-----\n" + ended},
      {"remark", ended + "\nWhat do you guys think?\nThanks\n"},
      {"link below", ended + "\nhttps://example.org/thread/123456\n"},
      {"quotation", "Kim wrote:\n> " + replacing(ended, '\n', "\n> ") + "\nLooks good to me.\n"},
      {"forum tags", "[quote=Kim]Have a look\n[CODE]" + ended + "[/CODE][/quote]\n"},
      {"numbered list", numbered(ended)},
      {"comments", "# saved by hand\n" + ended + "// the end\n"},
      {"code fence", "```\n" + ended + "```\n"},
      {"chat message", "Try this one:\n```text\n" + ended + "```\nHave fun!\n"},
      {"chat that names data", "Guys?\n************\n2026-03-12 19:30\nBridges\n```\n" + ended +
                                   "```\nI would start at 1\nTLDR\nWe won by 19 points\n42\n"}};
}

}  // namespace hexwright::test
