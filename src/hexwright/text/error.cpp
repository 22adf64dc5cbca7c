#include "hexwright/text/error.hpp"

#include <utility>
#include <vector>

#include "hexwright/text/words.hpp"

namespace hexwright::text {
namespace {

std::string compose_message(const std::string& cause, const Place& place,
                            const std::string& accepted) {
  std::vector<std::string> where;
  if (!place.source.empty()) {
    where.push_back(place.source);
  } else if (!place.field.empty()) {
    where.push_back(place.field);
  }
  if (place.line > 0) where.push_back("line " + std::to_string(place.line));
  if (place.column > 0) where.push_back("column " + std::to_string(place.column));

  std::string message = where.empty() ? cause : join(where, ", ") + ": " + cause;
  if (!accepted.empty()) message += "; " + accepted;
  return printable(message);
}

}  // namespace

InputError::InputError(std::string cause, Place place, std::string accepted)
    : std::runtime_error(compose_message(cause, place, accepted)),
      cause_(std::move(cause)),
      place_(std::move(place)),
      accepted_(std::move(accepted)) {}

}  // namespace hexwright::text
