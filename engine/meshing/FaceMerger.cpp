#include "meshing/FaceMerger.h"

namespace lapidary {

inline std::pair<int, int> FaceMerger::takeRectangle(int slice, int u, int v)
{
    auto& rows = m_rows[slice];
    const auto& lights = m_lights[slice];
    const auto& states = m_states[slice];
    const std::uint64_t light = lights[v][u];
    const auto& details = m_details[slice];
    const std::uint64_t detail = details[v][u];
    const BlockState state = states[v][u];
    const auto matches = [&](int atU, int atV) {
        return lights[atV][atU] == light && states[atV][atU] == state && details[atV][atU] == detail;
    };

    const bool evenAlongU = (((light ^ (light >> 16)) | (detail ^ (detail >> 16))) & 0x0000FFFF0000FFFF) == 0;
    const bool evenAlongV = (((light ^ (light >> 32)) | (detail ^ (detail >> 32))) & 0xFFFFFFFF) == 0;
    int width = 1;
    while (evenAlongU && ((rows[v] >> (u + width)) & 1) != 0 && matches(u + width, v))
        ++width;
    const std::uint32_t span = ((1U << width) - 1) << u;
    rows[v] &= ~span;

    int height = 1;
    for (; evenAlongV && v + height < sectionSize && (rows[v + height] & span) == span; ++height) {
        int same = 0;
        while (same < width && matches(u + same, v + height))
            ++same;
        if (same < width)
            break;
        rows[v + height] &= ~span;
    }
    return {width, height};
}

void FaceMerger::flush(Face face, const BlockModels& models, std::vector<Quad>& quads)
{
    const int axis = axisOf(face);
    const int uAxis = uAxisOf(face);
    const int vAxis = vAxisOf(face);
    const auto units = [](int blocks) { return static_cast<std::uint16_t>(blocks * unitsPerBlock); };

    for (; m_slices != 0; m_slices &= m_slices - 1) {
        const int slice = std::countr_zero(m_slices);
        for (int v = 0; v < sectionSize; ++v) {
            while (m_rows[slice][v] != 0) {
                const int u = std::countr_zero(m_rows[slice][v]);
                const auto [width, height] = takeRectangle(slice, u, v);
                Quad& quad = quads.emplace_back(models.quads(m_states[slice][v][u])[indexOf(face)]);
                quad.from[axis] = quad.to[axis] = static_cast<std::uint16_t>(quad.to[axis] + units(slice));
                quad.from[uAxis] = units(u);
                quad.to[uAxis] = units(u + width);
                quad.from[vAxis] = units(v);
                quad.to[vAxis] = units(v + height);
                quad.light = std::bit_cast<QuadLight>(m_lights[slice][v][u]);
                quad.detail = std::bit_cast<QuadDetail>(m_details[slice][v][u]);
            }
        }
    }
}

} // namespace lapidary
