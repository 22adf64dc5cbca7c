#pragma once

#include <gmock/gmock.h>

#include <string>

#include "hexwright/text/error.hpp"

namespace hexwright::dorf {

using testing::AllOf;
using testing::HasSubstr;

/// The message of the InputError that `action` throws.
template <class Action>
std::string error_of(const Action& action) {
  try {
    action();
  } catch (const text::InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace hexwright::dorf
