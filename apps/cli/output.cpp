#include "cli/output.hpp"

#include <algorithm>

#include "cli/actions.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::cli {
namespace {

constexpr auto output_field =
    api::word("output", "FILE", "Write to a file, in the format that its extension names");

/// The default comes first.
std::vector<std::string> formats_of(const std::string& op) {
  const auto& listed = operation_named(op).formats;
  std::vector<std::string> formats(listed.begin(), listed.end());
  formats.emplace_back("json");
  return formats;
}

std::string extension_of(const std::string& path) {
  const std::string extension = platform::name_of(platform::path_of(path).extension());
  return text::to_lower(extension.empty() ? extension : extension.substr(1));
}

std::string choose_format(const std::vector<std::string>& formats, const Json& own) {
  const auto offered = [&](const std::string& format) {
    return std::find(formats.begin(), formats.end(), format) != formats.end();
  };
  if (own.contains("format")) {
    std::string format = text::to_lower(own["format"].get<std::string>());
    if (offered(format)) return format;
    throw api::format_field.error(text::in_quotes(format) + " is not a format of this command",
                                  "use " + text::list_of(formats, "or"));
  }
  std::string extension = extension_of(own.value("output", ""));
  if (extension.empty() || extension == "txt") return formats.front();
  if (extension == "jsonl") return "json";
  if (offered(extension)) return extension;
  throw output_field.error("no format goes by the extension " + text::in_quotes(extension),
                           "add --format " + text::list_of(formats, "or"));
}

/// map.svg becomes map-01.svg, with as many digits as the count has.
std::string numbered_path(const std::string& path, std::uint64_t number, std::uint64_t count) {
  std::string digits = std::to_string(number);
  digits.insert(0, std::to_string(count).size() - digits.size(), '0');
  return with_suffix(path, "-" + digits);
}

}  // namespace

Option format_option(const std::string& op) {
  const auto formats = formats_of(op);
  Option option = options_for({api::format_field}).front();
  option.help = text::list_of(formats, "or") + " (default " + formats[0] + ")";
  option.choices = formats;
  return option;
}

Options output_options(const std::string& op) {
  Option output = options_for({output_field}).front();
  output.name.insert(0, "-o,");
  return {format_option(op), output};
}

Output::Output(Json& arguments, std::uint64_t count)
    : options_(options_for(operation_named(arguments["op"]).fields)), count_(count) {
  const Json own = take(arguments, {api::format_field, output_field});
  format_ = choose_format(formats_of(arguments["op"]), own);
  if (own.contains("output") && own["output"] != "-") {
    path_ = own["output"].get<std::string>();
    check_writable(*path_);
    file_.emplace(arguments, *path_);
  }
  if (numbers_files() && !path_) {
    throw count_field.error("several pictures cannot share standard output",
                            "add -o map.svg for map-1.svg, map-2.svg and so on");
  }
  if (format_ != "json") arguments["format"] = format_;
  if (format_ == "text" && !path_ && wants_colour()) arguments["colour"] = true;
}

std::string Output::content_of(const Json& answer) const {
  if (format_ != "json") {
    std::string content = answer.at("output");
    // That site takes a last line end for one more slice. Only a terminal still gets one.
    const bool stays_open = format_ == "miltydraft" && count_ == 1 && (path_ || !wants_colour());
    if (!content.empty() && !content.ends_with('\n') && !stays_open) content += '\n';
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
    OverwriteGuard(Json::object(), numbered_path(*path_, added_, count_)).write(content_of(answer));
  } else {
    pending_ += content_of(answer);
  }
  const std::string about = count_ > 1 ? "seed " + answer.value("seed", "") + ": " : "";
  for (const Json& warning : answer.value("warnings", Json::array())) {
    warn(about + naming_options(warning, options_));
  }
}

Exit Output::finish() {
  if (file_ && !numbers_files() && added_ > 0) file_->write(pending_);
  return legal_ ? Exit::done : Exit::breaks_rule;
}

}  // namespace hexwright::cli
