#include "cli/man_page.hpp"

#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::cli {
namespace {

constexpr std::string_view man_opening = R"(.SH NAME
hexwright \- a workbench for Terra Mystica, Twilight Imperium 4 and Dorfromantik
.SH SYNOPSIS
.B hexwright
.I game command
.RI [ options ]
.SH DESCRIPTION
Hexwright generates and judges Terra Mystica maps, generates and repairs Twilight Imperium 4
galaxies, and advises where the next Dorfromantik tile goes.
In place of a file, \- reads standard input.
JSON output is one object a line.
Ctrl-C stops a search and keeps its best result.
)";

constexpr std::string_view man_closing = R"(.SH EXIT STATUS
.TP
0
Done. A missed limit or house rule is only a warning.
.TP
1
The best result was printed, but it breaks a hard rule.
.TP
2
Bad input or usage, an impossible request, or a failed write. No file was changed.
.TP
3
A fault in Hexwright.
.SH ENVIRONMENT
.TP
NO_COLOR
Turns colour off on a terminal.
.TP
BROWSER
The program that \fBhexwright open\fR runs.
)";

std::string roff_line(std::string_view words) {
  std::string line = "\\&";  // So that a leading dot is no request.
  for (const char c : words) {
    if (c == '-' || c == '\\') line += '\\';
    line += c == '\'' ? std::string("\\(aq") : std::string(1, c == '\\' ? 'e' : c);
  }
  return line + '\n';
}

std::string man_entry(const std::string& words, const Command& command) {
  std::string entry = ".SS " + roff_line(words) + roff_line(command.summary);
  for (const Option& option : command.options) {
    entry +=
        ".TP\n.B " + roff_line(option.name + " " + option.placeholder) + roff_line(option.help);
  }
  entry += ".PP\n.EX\n";
  for (const auto& example : command.examples) entry += roff_line(example);
  return entry + ".EE\n";
}

}  // namespace

std::string man_page(const std::vector<CommandGroup>& groups, const std::vector<Command>& general) {
  std::string page = R"(.TH HEXWRIGHT 1 "" "Hexwright )" + std::string(version) + "\"\n";
  page += man_opening;
  for (const CommandGroup& group : groups) {
    page += ".SH " + roff_line(text::to_upper(group.name)) + roff_line(group.summary);
    for (const Command& command : group.commands) {
      page += man_entry(group.name + " " + command.name, command);
    }
  }
  page += ".SH OTHER COMMANDS\n";
  for (const Command& command : general) page += man_entry(command.name, command);
  return page.append(man_closing);
}

}  // namespace hexwright::cli
