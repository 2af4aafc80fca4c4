#include "worldgen/DensityProgram.h"

#include "core/Maths.h"
#include "core/Powers.h"
#include "core/Random.h"
#include "worldgen/Noise.h"
#include <numbers>

namespace lapidary {
namespace {

using Numbers = std::vector<double>;
using Op = DensityProgram::Op;

constexpr double falsehood = std::numeric_limits<double>::quiet_NaN();

/// Noise takes whole numbers that wrap, so an argument goes in as 16.16 fixed point.
std::vector<int> fixedPoint(const Numbers& numbers, double frequency)
{
    constexpr double largest = 0x1p62;
    std::vector<int> fixed(numbers.size());
    std::ranges::transform(numbers, fixed.begin(), [frequency](double number) {
        const double scaled = number * frequency * 0x1p16;
        return static_cast<int>(std::abs(scaled) < largest ? static_cast<std::int64_t>(scaled) : 0);
    });
    return fixed;
}

Numbers noiseOf(std::uint64_t seed, std::span<const Numbers* const> axes, int octaves)
{
    Numbers sum(axes[0]->size());
    std::vector<float> values(sum.size());
    for (int octave = 0; octave < octaves; ++octave) {
        const Noise noise{deriveSeed(seed, octave), 0x1p16F};
        const double frequency = 1 << octave;
        if (axes.size() == 2)
            noise.sample(fixedPoint(*axes[0], frequency), fixedPoint(*axes[1], frequency), values);
        else
            noise.sample(fixedPoint(*axes[0], frequency), fixedPoint(*axes[1], frequency),
                         fixedPoint(*axes[2], frequency), values);
        std::ranges::transform(
            sum, values, sum.begin(),
            [strength = 1 / frequency](double before, float value) { return before + value * strength; });
    }
    return sum;
}

double truthOf(bool holds)
{
    return holds ? 1 : falsehood;
}

Numbers arithmetic(Op op, const Numbers& first, const Numbers& second)
{
    const auto each = [&](auto function) {
        Numbers results(first.size());
        std::ranges::transform(first, second, results.begin(), function);
        return results;
    };
    switch (op) {
    case Op::Add:
        return each(std::plus());
    case Op::Subtract:
        return each(std::minus());
    case Op::Multiply:
        return each(std::multiplies());
    case Op::Divide:
        return each(std::divides());
    case Op::Modulo:
        return each([](double a, double b) { return a - std::floor(a / b) * b; });
    case Op::Power:
        return each([](double a, double b) { return b == 2 ? a * a : power(a, b); });
    case Op::Min:
        return each([](double a, double b) { return b < a ? b : a; });
    case Op::Max:
        return each([](double a, double b) { return b > a ? b : a; });
    case Op::Less:
        return each([](double a, double b) { return truthOf(a < b); });
    case Op::LessOrEqual:
        return each([](double a, double b) { return truthOf(a <= b); });
    case Op::Equal:
        return each([](double a, double b) { return truthOf(a == b); });
    case Op::And:
        return each([](double a, double b) { return std::isnan(a) ? a : b; });
    case Op::Or:
        return each([](double a, double b) { return std::isnan(a) ? b : a; });
    case Op::Not:
        return each([](double a, double) { return truthOf(std::isnan(a)); });
    case Op::Abs:
        return each([](double a, double) { return std::abs(a); });
    case Op::Floor:
        return each([](double a, double) { return std::floor(a); });
    case Op::Sqrt:
        return each([](double a, double) { return std::sqrt(a); });
    case Op::Sin:
        return each([](double a, double) {
            return std::abs(a) < 1e12 ? sineCosine(a * (180 / std::numbers::pi)).sine : falsehood;
        });
    case Op::Exp:
        return each([](double a, double) { return exponential(a); });
    case Op::Log:
        return each([](double a, double) { return logarithm(a); });
    default:
        return each(arcTangent);
    }
}

class DensityRun {
public:
    DensityRun(const DensityProgram& program, std::uint64_t seed, const DensityProgram::Places& places)
        : m_program(program), m_seed(seed), m_places(places), m_flat(program.steps.size()),
          m_deep(program.steps.size())
    {
        std::vector<std::size_t> lastUse(program.steps.size());
        for (std::size_t index = 0; index <= program.result; ++index) {
            for (const std::size_t input : program.steps[index].inputs)
                lastUse[input] = index;
        }
        for (std::size_t index = 0; index <= program.result; ++index) {
            const DensityProgram::Step& step = program.steps[index];
            (step.hasDepth ? m_deep : m_flat)[index] = valuesOf(step);
            for (const std::size_t input : step.inputs) {
                if (lastUse[input] == index)
                    m_deep[input] = Numbers();
            }
        }
    }

    /// A step's values at every height.
    const Numbers& deep(std::size_t index)
    {
        Numbers& values = m_deep[index];
        if (values.empty()) {
            values.reserve(m_flat[index].size() * m_places.y.size());
            for (const double value : m_flat[index])
                values.insert(values.end(), m_places.y.size(), value);
        }
        return values;
    }

private:
    Numbers valuesOf(const DensityProgram::Step& step)
    {
        std::vector<const Numbers*> inputs;
        inputs.reserve(step.inputs.size());
        for (const std::size_t input : step.inputs)
            inputs.push_back(step.hasDepth ? &deep(input) : &m_flat[input]);
        Numbers values;
        switch (step.op) {
        case Op::Constant:
            values.assign(m_places.x.size(), step.number);
            return values;
        case Op::X:
            return {m_places.x.begin(), m_places.x.end()};
        case Op::Z:
            return {m_places.z.begin(), m_places.z.end()};
        case Op::Height:
            return {m_places.height.begin(), m_places.height.end()};
        case Op::Y:
            for (std::size_t pillar = 0; pillar < m_places.x.size(); ++pillar)
                values.insert(values.end(), m_places.y.begin(), m_places.y.end());
            return values;
        case Op::Noise2:
        case Op::Noise3:
            return noiseOf(deriveSeed(m_seed, std::ssize(inputs)), inputs, static_cast<int>(step.number));
        default:
            return arithmetic(step.op, *inputs.front(), *inputs.back());
        }
    }

    const DensityProgram& m_program;
    std::uint64_t m_seed;
    const DensityProgram::Places& m_places;
    /// By step: a value for each pillar, and one for each height of each.
    std::vector<Numbers> m_flat;
    std::vector<Numbers> m_deep;
};

} // namespace

std::vector<float> DensityProgram::run(std::uint64_t seed, const Places& places) const
{
    static constexpr double largest = 1e9;
    DensityRun evaluation(*this, seed, places);
    const Numbers& values = evaluation.deep(result);
    std::vector<float> finite(values.size());
    std::ranges::transform(values, finite.begin(), [](double value) {
        return static_cast<float>(std::isnan(value) ? -1 : std::clamp(value, -largest, largest));
    });
    return finite;
}

} // namespace lapidary
