#pragma once

#include "scene/DataTexture.h"
#include "scene/ShadowMap.h"
#include <QMatrix4x4>

namespace lapidary {

/// The shadows of the terrain within some distance of the eye. Maps are made for angles of the light that lie
/// a step apart, and the two round the present angle are blended. So no edge crawls or jumps as the sun
/// moves, and what shows depends on the moment alone.
class ShadowCascade {
public:
    struct Moment {
        std::shared_ptr<const ShadowCasters> casters;
        Vec3 eye{};
        double degrees = 0;
        /// Whether the next angle will be needed.
        bool isMoving = false;
    };

    /// The pool must outlive this.
    ShadowCascade(WorkerPool& workers, double reach, double step, bool isFine);

    [[nodiscard]] double reach() const { return m_reach; }
    /// Drops its maps if that differs.
    void setReach(double reach);
    void clear();

    /// Says that the casters within a box have changed. An edit of a fine cascade is drawn in the next
    /// update, and all else by the workers.
    void note(const Box& box, bool isEdit);
    void update(const Moment& moment);
    [[nodiscard]] bool isSettled() const { return m_settled; }
    /// Whether both of its textures have shadows for all within its reach.
    [[nodiscard]] bool covers(const Vec3& eye) const;

    /// Its `axes` and its `rows` for shadowMaps.glsl, in a scene whose zero is at `origin`.
    [[nodiscard]] std::pair<QMatrix4x4, QVector4D> uniforms(const Vec3& origin) const;
    [[nodiscard]] QQuick3DTextureData* texture(int slot) { return &m_slots.at(slot).texture; }

private:
    using Drawn = std::shared_ptr<const ShadowMap>;
    struct Angle {
        Drawn drawn;
        Job<Drawn> job;
        /// The boxes that its job is drawing, and those that have changed since.
        std::vector<Box> working;
        std::vector<Box> stale;
        bool hasEdit = false;
        /// The updates since its last job.
        int waited = 0;
    };
    struct Slot {
        DataTexture texture{QQuick3DTextureData::R16};
        std::shared_ptr<const ShadowMap> map;
        int index = 0;
    };

    void advance(int index, Angle& angle, const Moment& moment, bool isShown);
    /// Puts the two maps that are nearest to an angle, in steps, into the textures.
    void show(double steps);

    WorkerPool* m_workers;
    double m_reach;
    double m_step;
    bool m_isFine;
    /// By their angles in steps.
    std::map<int, Angle> m_angles;
    std::array<Slot, 2> m_slots;
    /// The share of the second slot.
    float m_share = 0;
    bool m_settled = true;
};

} // namespace lapidary
