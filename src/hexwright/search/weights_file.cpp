#include "hexwright/search/weights_file.hpp"

#include <fmt/format.h>

#include "hexwright/core/digest.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::search {
namespace {

constexpr std::string_view weights_format = "hexwright-weights 1";

}  // namespace

std::string weights_header(std::string_view features, std::string_view command) {
  return fmt::format("{}\nfeatures {}\ncommand {}\n", weights_format, digest_of(features),
                     text::printable(command));
}

std::string_view weights_in(const text::Source& file, std::string_view features) {
  std::string_view rest = file.bytes;
  const auto next_line = [&] {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return text::trim(line);
  };
  if (next_line() != weights_format) {
    throw text::InputError("this is not a file of weights that this version reads", file.at(1),
                           fmt::format("one begins with '{}'", weights_format));
  }
  if (next_line() != "features " + digest_of(features)) {
    throw text::InputError("these weights were learned for other features", file.at(2),
                           "train them again with the command on line 3");
  }
  if (!next_line().starts_with("command")) {
    throw text::InputError("the command that made these weights is missing", file.at(3));
  }
  return rest;
}

}  // namespace hexwright::search
