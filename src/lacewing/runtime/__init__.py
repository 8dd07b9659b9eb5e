"""The model folder, its published weights, and running its graphs without PyTorch."""
