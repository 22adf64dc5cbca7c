#include "cli/output.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/console.hpp"
#include "cli/files.hpp"
#include "hexwright/api/dispatcher.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {
namespace {

/// The default comes first.
std::vector<std::string> formats_of(const std::string& op) {
  static const api::Dispatcher catalogue;
  const auto& listed = catalogue.operation(op).formats;
  std::vector<std::string> formats(listed.begin(), listed.end());
  formats.emplace_back("json");
  return formats;
}

std::string extension_of(const std::string& path) {
  const std::string extension = std::filesystem::path(path).extension().string();
  return text::to_lower(extension.empty() ? extension : extension.substr(1));
}

std::string choose_format(const std::vector<std::string>& formats, const Json& own) {
  const auto offered = [&](const std::string& format) {
    return std::find(formats.begin(), formats.end(), format) != formats.end();
  };
  if (own.contains("format")) {
    std::string format = text::to_lower(own["format"].get<std::string>());
    if (offered(format)) return format;
    throw api::field_error("format", text::in_quotes(format) + " is not a format of this command",
                           "use " + text::list_of(formats, "or"));
  }
  std::string extension = extension_of(own.value("output", ""));
  if (extension.empty() || extension == "txt") return formats.front();
  if (extension == "jsonl") return "json";
  if (offered(extension)) return extension;
  throw api::field_error("output", "no format goes by the extension " + text::in_quotes(extension),
                         "add --format " + text::list_of(formats, "or"));
}

/// map.svg becomes map-01.svg, with as many digits as the count has.
std::string numbered_path(std::filesystem::path path, std::uint64_t number, std::uint64_t count) {
  std::string digits = std::to_string(number);
  digits.insert(0, std::to_string(count).size() - digits.size(), '0');
  return path.replace_filename(path.stem().string() + "-" + digits + path.extension().string());
}

}  // namespace

std::vector<Option> output_options(const std::string& op) {
  const auto formats = formats_of(op);
  return {{"--format", "FORMAT", text::list_of(formats, "or") + " (default " + formats[0] + ")"},
          {"-o,--output", "FILE", "Write to a file, in the format that its extension names"}};
}

Output::Output(Json& arguments, std::uint64_t count) : count_(count) {
  const Json own = take(arguments, {"format", "output"});
  format_ = choose_format(formats_of(arguments["op"]), own);
  if (own.contains("output") && own["output"] != "-") {
    path_ = own["output"].get<std::string>();
    check_writable(*path_);
  }
  if (numbers_files() && !path_) {
    throw api::field_error("count", "several pictures cannot share standard output",
                           "add -o map.svg for map-1.svg, map-2.svg and so on");
  }
  if (format_ != "json") arguments["format"] = format_;
  if (format_ == "text" && !path_ && wants_colour()) arguments["colour"] = true;
}

std::string Output::content_of(const Json& answer) const {
  if (format_ != "json") {
    std::string content = answer.at("output");
    if (!content.empty() && !content.ends_with('\n')) content += '\n';
    const bool follows_block =
        added_ > 1 && !numbers_files() && content.find('\n') + 1 < content.size();
    return follows_block ? "\n" + content : content;
  }
  if (!answer.contains("results")) return api::to_line(answer) + '\n';
  std::string lines;
  for (const Json& result : answer["results"]) lines += api::to_line(result) + '\n';
  return lines;
}

void Output::add(const Json& answer) {
  ++added_;
  legal_ = legal_ && answer.value("legal", true);
  if (!path_) {
    print(content_of(answer));
  } else if (numbers_files()) {
    write_file(numbered_path(*path_, added_, count_), content_of(answer));
  } else {
    pending_ += content_of(answer);
  }
  const std::string about = count_ > 1 ? "seed " + answer.value("seed", "") + ": " : "";
  for (const Json& warning : answer.at("warnings")) warn(about + warning.get<std::string>());
}

Exit Output::finish() {
  if (path_ && !numbers_files() && added_ > 0) write_file(*path_, pending_);
  return legal_ ? Exit::done : Exit::breaks_rule;
}

}  // namespace hexwright::cli
