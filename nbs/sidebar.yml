website:
  sidebar:
    contents:
      - text: Quick start
        href: index.ipynb
      - text: FSIAD, step by step
        href: 00_walkthrough.ipynb
      - section: Tutorials
        contents:
          - tutorials/01_own_data.ipynb
          - tutorials/02_learners.ipynb
          - tutorials/03_extend.ipynb
          - tutorials/04_reproduce.ipynb
          - tutorials/05_reviews.ipynb
      - section: Manual
        contents:
          - manual/01_using_the_model.ipynb
          - manual/02_command_line.ipynb
          - manual/03_databases.ipynb
          - manual/10_more_tables.ipynb
          - manual/04_long_runs.ipynb
          - manual/05_responsible_use.ipynb
      - section: Findings
        contents:
          - manual/08_results.ipynb
          - manual/09_speed.ipynb
          - manual/07_recipe.ipynb
          - manual/06_differences.ipynb
      - section: "I. The paper's method"
        contents:
          - train/01_pairs.ipynb
          - train/02_identities.ipynb
          - nets/01_paper.ipynb
          - nets/02_discriminator.ipynb
          - train/03_generator_losses.ipynb
          - train/04_generator.ipynb
          - train/05_pool.ipynb
          - train/06_recogniser_losses.ipynb
          - train/07_recogniser.ipynb
      - section: "II. Recipes and our additions"
        contents:
          - core/08_recipe.ipynb
          - nets/04_light.ipynb
          - nets/11_translator.ipynb
          - nets/03_synthesiser.ipynb
          - train/08_augment.ipynb
          - train/13_translator.ipynb
          - train/14_whitening.ipynb
          - train/15_pdt.ipynb
      - section: "III. The training loop"
        contents:
          - train/09_batches.ipynb
          - train/10_learner.ipynb
          - train/11_callbacks.ipynb
          - train/12_graphs.ipynb
          - nets/05_norms.ipynb
      - section: "IV. Face encoders"
        contents:
          - nets/06_encoders.ipynb
          - nets/07_loading.ipynb
          - nets/08_checkpoints.ipynb
          - nets/09_lightcnn.ipynb
          - nets/10_backbones.ipynb
          - nets/12_onnx.ipynb
          - nets/13_vectors.ipynb
      - section: "V. From files to folds"
        contents:
          - data/01_faces.ipynb
          - data/02_images.ipynb
          - data/03_protocol.ipynb
          - data/04_manifest.ipynb
          - data/05_lists.ipynb
          - data/06_levels.ipynb
          - data/07_databases.ipynb
          - data/08_reading.ipynb
          - data/09_landmarks.ipynb
          - data/10_align.ipynb
          - data/11_placement.ipynb
          - data/12_store.ipynb
          - data/13_copies.ipynb
          - data/14_check.ipynb
          - data/15_folds.ipynb
          - data/16_provenance.ipynb
          - data/17_photos.ipynb
          - data/18_new_images.ipynb
          - data/19_twins.ipynb
          - data/20_learnt_detector.ipynb
          - data/21_thermal_looks.ipynb
          - data/22_yunet.ipynb
          - data/23_detector_training.ipynb
      - section: "VI. Measuring"
        contents:
          - metrics/01_recognition.ipynb
          - metrics/02_intervals.ipynb
          - metrics/03_quality.ipynb
          - metrics/04_validation.ipynb
          - metrics/05_thresholds.ipynb
          - metrics/06_probes.ipynb
      - section: "VII. Experiments"
        contents:
          - experiment/01_run.ipynb
          - experiment/02_arms.ipynb
          - experiment/09_tuner.ipynb
          - experiment/10_sweep.ipynb
          - experiment/03_stages.ipynb
          - experiment/04_inspection.ipynb
          - experiment/05_study.ipynb
          - experiment/06_evaluation.ipynb
          - experiment/07_pair_folders.ipynb
          - experiment/08_screening.ipynb
          - experiment/11_forgetting.ipynb
          - experiment/12_plan.ipynb
      - section: "VIII. Tables and reports"
        contents:
          - results/01_stored.ipynb
          - results/09_cells.ipynb
          - results/02_tables.ipynb
          - results/10_further.ipynb
          - results/03_quoted.ipynb
          - results/04_plots.ipynb
          - results/05_face_figures.ipynb
          - results/06_report.ipynb
          - results/07_groups.ipynb
          - results/08_comparison.ipynb
      - section: "IX. Using a model"
        contents:
          - deploy/01_gallery.ipynb
          - deploy/02_match.ipynb
          - deploy/03_export.ipynb
          - deploy/04_synthesize.ipynb
          - deploy/05_drawing.ipynb
          - deploy/06_training.ipynb
          - deploy/07_quick.ipynb
      - section: Appendices
        contents:
          - section: "A. Simulated faces"
            contents:
              - simulate/01_people.ipynb
              - simulate/02_head.ipynb
              - simulate/03_layers.ipynb
              - simulate/04_render.ipynb
              - simulate/05_database.ipynb
          - section: "B. Foundations"
            contents:
              - core/01_messages.ipynb
              - core/02_pixels.ipynb
              - core/03_crops.ipynb
              - core/04_files.ipynb
              - core/05_weights.ipynb
              - core/06_sheets.ipynb
              - core/07_device.ipynb
              - core/09_code.ipynb
              - core/10_canvas.ipynb
              - core/11_machine.ipynb
              - core/12_jobs.ipynb
              - core/13_workers.ipynb
          - section: "C. Commands"
            contents:
              - app/01_cli.ipynb
              - app/02_demo.ipynb
              - app/03_bench.ipynb
              - app/04_miniature.ipynb
              - app/05_package.ipynb
          - section: "D. Long tests"
            contents:
              - tests/01_demo.ipynb
              - tests/02_runs.ipynb
              - tests/03_processes.ipynb
              - tests/04_survival.ipynb
              - tests/05_moved_runs.ipynb
              - tests/06_published.ipynb
              - tests/07_learners.ipynb
              - tests/08_jobs.ipynb
