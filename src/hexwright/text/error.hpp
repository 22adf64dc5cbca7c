#pragma once

#include <stdexcept>
#include <string>

namespace hexwright::text {

/// Where a fault lies. Lines and columns count from 1; what is unknown stays empty or 0.
struct Place {
  std::string source;  ///< The name of a file.
  int line = 0;
  int column = 0;
  std::string field;  ///< The request field, or option, that carried the fault.
};

/// Bad input, or a request that cannot be met. Any other exception is a bug in Hexwright.
class InputError : public std::runtime_error {
 public:
  /// `cause` and `accepted` are clauses with no capital and no full stop:
  /// "'X' is not a terrain", "use one of Y U K B G S R I".
  explicit InputError(std::string cause, Place place = {}, std::string accepted = {});

  [[nodiscard]] const std::string& cause() const { return cause_; }
  [[nodiscard]] const Place& place() const { return place_; }
  [[nodiscard]] const std::string& accepted() const { return accepted_; }

 private:
  std::string cause_;
  Place place_;
  std::string accepted_;
};

}  // namespace hexwright::text
