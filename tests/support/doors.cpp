#include "support/doors.hpp"

#include <sys/wait.h>

#include <cstdlib>

#include "hexwright/api/engine.hpp"
#include "support/files.hpp"

namespace hexwright::test {

Json ask(const Json& request) { return Json::parse(api::Engine().answer(api::to_line(request))); }

std::string shell_quoted(const std::string& word) {
  std::string enclosed = "'";
  for (const char c : word) enclosed += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return enclosed + "'";
}

std::string command_path() { return HEXWRIGHT_COMMAND; }

Outcome run_shell(const std::string& script, std::string_view input) {
  const ScratchFolder streams;
  const std::string bin = std::filesystem::path(command_path()).parent_path();
  const std::string line = "PATH=" + shell_quoted(bin) + ":\"$PATH\" bash " +
                           shell_quoted(streams.write("script", script)) + " <" +
                           shell_quoted(streams.write("in", input)) + " >" +
                           shell_quoted(streams.path("out")) + " 2>" +
                           shell_quoted(streams.path("err"));
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), read_whole(streams.path("out")), read_whole(streams.path("err"))};
}

Outcome run_hexwright(const std::vector<std::string>& arguments, std::string_view input) {
  std::string script = "hexwright";
  for (const auto& argument : arguments) script += " " + shell_quoted(argument);
  return run_shell(script, input);
}

}  // namespace hexwright::test
