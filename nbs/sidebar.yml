website:
  sidebar:
    contents:
      - text: Quick start
        href: index.ipynb
      - section: Tutorials
        contents:
          - manual/01_own_data.ipynb
          - manual/02_reproduce.ipynb
          - manual/03_extend.ipynb
          - manual/04_using_the_model.ipynb
      - section: Manual
        contents:
          - manual/05_command_line.ipynb
          - manual/12_databases.ipynb
          - manual/10_long_runs.ipynb
          - manual/11_responsible_use.ipynb
      - section: Findings
        contents:
          - manual/08_results.ipynb
          - manual/09_speed.ipynb
          - manual/07_recipe.ipynb
          - manual/06_differences.ipynb
      - section: The method
        contents:
          - nets/10_synthesiser.ipynb
          - nets/11_discriminator.ipynb
          - train/03_generator_losses.ipynb
          - train/06_generator.ipynb
          - train/07_pool.ipynb
          - train/08_recogniser_losses.ipynb
          - train/09_recogniser.ipynb
          - core/09_recipe.ipynb
      - section: Core
        contents:
          - core/01_messages.ipynb
          - core/02_pixels.ipynb
          - core/03_crops.ipynb
          - core/04_files.ipynb
          - core/05_weights.ipynb
          - core/06_sheets.ipynb
          - core/07_device.ipynb
          - core/08_ranks.ipynb
          - core/10_folders.ipynb
          - core/11_code.ipynb
          - core/12_downloads.ipynb
      - section: Data
        contents:
          - data/01_images.ipynb
          - data/02_faces.ipynb
          - data/03_mock.ipynb
          - data/04_protocol.ipynb
          - data/05_manifest.ipynb
          - data/06_lists.ipynb
          - data/07_databases.ipynb
          - data/08_reading.ipynb
          - data/09_landmarks.ipynb
          - data/10_align.ipynb
          - data/11_store.ipynb
          - data/12_check.ipynb
          - data/13_folds.ipynb
          - data/14_provenance.ipynb
          - data/15_counts.ipynb
          - data/16_copies.ipynb
          - data/17_labels.ipynb
          - data/18_levels.ipynb
          - data/19_placement.ipynb
          - data/20_people.ipynb
          - data/21_head.ipynb
          - data/22_layers.ipynb
          - data/23_render.ipynb
          - data/24_rendered.ipynb
      - section: Encoders
        contents:
          - nets/01_lightcnn.ipynb
          - nets/02_iresnet.ipynb
          - nets/03_edgeface.ipynb
          - nets/04_checkpoints.ipynb
          - nets/05_recrop.ipynb
          - nets/06_hub.ipynb
          - nets/07_encoders.ipynb
          - nets/08_published.ipynb
      - section: Metrics
        contents:
          - metrics/01_recognition.ipynb
          - metrics/02_intervals.ipynb
          - metrics/03_quality.ipynb
          - metrics/04_validation.ipynb
      - section: Training
        contents:
          - train/01_sampling.ipynb
          - train/02_augment.ipynb
          - train/04_learner.ipynb
          - train/05_journal.ipynb
      - section: Commands and reports
        contents:
          - app/01_results.ipynb
          - app/02_example.ipynb
          - app/03_quoted.ipynb
          - app/04_markup.ipynb
          - app/05_tables.ipynb
          - app/06_canvas.ipynb
          - app/07_face_figures.ipynb
          - app/08_plots.ipynb
          - app/09_report.ipynb
          - app/10_inspection.ipynb
          - app/11_pair_folders.ipynb
          - app/12_stages.ipynb
          - app/13_study.ipynb
          - app/14_evaluation.ipynb
          - app/15_arms.ipynb
          - app/16_experiment.ipynb
          - app/17_demo.ipynb
          - app/18_bench.ipynb
          - app/19_miniature.ipynb
          - app/20_callback_keys.ipynb
          - app/21_ownership.ipynb
          - app/22_synthesize.ipynb
          - app/30_match.ipynb
          - app/31_export.ipynb
          - app/32_gallery.ipynb
          - app/40_cli.ipynb
          - app/41_package.ipynb
      - section: Long tests
        contents:
          - tests/01_demo.ipynb
          - tests/02_runs.ipynb
          - tests/03_processes.ipynb
          - tests/04_survival.ipynb
          - tests/05_moved_runs.ipynb
