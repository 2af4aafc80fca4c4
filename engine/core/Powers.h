#pragma once

/// Functions that give the same bits on every processor, which those of the C library do not. They are good
/// to about thirteen digits.

namespace lapidary {

[[nodiscard]] double exponential(double x);
/// The natural one.
[[nodiscard]] double logarithm(double x);
/// Exact for a whole exponent whose result a double holds.
[[nodiscard]] double power(double base, double exponent);
/// The angle of the point (x, y) in radians, from -pi to pi.
[[nodiscard]] double arcTangent(double y, double x);

} // namespace lapidary
