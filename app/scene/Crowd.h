#pragma once

#include "gameplay/character/Model.h"
#include "scene/CrowdPart.h"
#include "scene/Frame.h"
#include "scene/GameModels.h"
#include "scene/ImageTexture.h"
#include "scene/Instances.h"
#include "scene/Shadows.h"

#include <QAbstractListModel>

namespace lapidary {

/// Draws the entities that have a Model, with instancing. As a list, it has their parts in the role `part`.
class Crowd : public QAbstractListModel {
public:
    /// Past so many combinations of `clipsFrom`, `hide` and `texture`, a model is drawn without them.
    static constexpr std::size_t maxVariants = 1024;

    explicit Crowd(std::shared_ptr<const GameModels> models);

    /// Has the next `draw` show a model at a place in the scene, as the player's arm is.
    void addHeld(Ref<Catalog::Model> file, const glm::mat4& place, const PointLight& light);
    void draw(const Frame& frame, Shadows& shadows);
    [[nodiscard]] std::span<const std::unique_ptr<CrowdPart>> parts() const { return m_parts; }

    /// What is drawn of a model, in all its variants.
    struct Load {
        int entities = 0;
        int triangles = 0;
        int drawCalls = 0;
    };
    /// These take the game's index of a model.
    [[nodiscard]] static QString keyOf(std::size_t model) { return QStringLiteral("models/%1").arg(model); }
    [[nodiscard]] Load loadOf(std::size_t model) const;

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_parts.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "part"}}; }

private:
    /// A model's clips with those that it borrows, and its morph targets, as the shader reads them.
    struct Rig {
        std::optional<BakedPoses> withBorrowed;
        const BakedPoses* poses = nullptr;
        QQuick3DTextureData poseTexture;
        QQuick3DTextureData morphTexture;
    };
    /// A model with its `clipsFrom`, `hide` and `texture`.
    struct Variant {
        std::size_t model = 0;
        const Rig* rig = nullptr;
        Instances instances;
        /// Whether any part blends, so that its instances wait in `sorted`.
        bool blends = false;
        BackToFront sorted;
        std::vector<CrowdPart*> parts;
        int count = 0;
        /// It is made when it first casts a shadow.
        std::optional<ShadowModel> caster;
    };

    Variant& variantOf(const Model& model);
    void drawWheels(const Frame& frame, Shadows& shadows);
    void build(Variant& variant, const Model& model);
    Rig& rigFor(const Model& model);
    const ShadowModel& casterOf(Variant& variant, const Model& model);
    /// Null gives a white pixel.
    QQuick3DTextureData* textureOf(const Image* image);
    /// The image that a model's `texture` names. It is a chequer if that cannot be read.
    const Image& imageNamed(const std::string& name);

    std::shared_ptr<const GameModels> m_models;
    std::map<std::string, Image> m_images;
    std::map<const Image*, ImageTexture> m_textures;
    /// These two go by a hash of the fields that make them.
    std::map<std::uint64_t, Rig> m_rigs;
    std::map<std::uint64_t, Variant> m_variants;
    /// By the game's index of a model: its variant without any of those fields, or null.
    std::vector<Variant*> m_plain;
    std::vector<std::unique_ptr<CrowdPart>> m_parts;
};

} // namespace lapidary
